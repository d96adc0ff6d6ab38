-- name: pace_step_times
-- One file speaks for the job: of those written last, one that states its step time if any does.
WITH chosen AS (
    SELECT a.id, s.name, coalesce(a.attempt_lines[cardinality(a.attempt_lines)], 1) AS start
    FROM (SELECT artifact_id, name, count(*) AS size FROM internal.series
          WHERE job_id = $1 AND name IN ('step_seconds', 'loss') GROUP BY 1, 2) s,
         LATERAL (SELECT * FROM internal.artifacts
                  WHERE job_id = $1 AND id = s.artifact_id OFFSET 0) a
    WHERE a.is_current AND a.kind <> 'document'
    ORDER BY coalesce(a.attempt_numbers[cardinality(a.attempt_numbers)], 1) DESC,
             s.name = 'step_seconds' DESC, s.size DESC, a.lines DESC, a.path
    LIMIT 1
), numbered AS (
    SELECT first_line, row_number() OVER (ORDER BY first_line) - 1 AS n, count(*) OVER () AS total
    FROM (SELECT s.first_line, c.start, lead(s.first_line) OVER (ORDER BY s.first_line) AS next
          FROM chosen c JOIN internal.series s
            ON s.job_id = $1 AND s.artifact_id = c.id AND s.name = c.name) s
    WHERE next IS NULL OR next > start
), points AS (
    SELECT c.id, c.name, m.line, m.reading, m.step, m.ts,
           -- Steps are timed against each other only where no segment between them is left out.
           CASE WHEN p.total > 24 THEN p.n ELSE 0 END AS run
    FROM chosen c, numbered p,
         LATERAL (SELECT * FROM internal.series_values
                  WHERE job_id = $1 AND artifact_id = c.id AND first_line = p.first_line
                    AND name = c.name OFFSET 0) m
    WHERE p.n % ceil(p.total / 24.0)::bigint = 0 AND m.line >= c.start
      AND (c.name = 'step_seconds' OR m.ts IS NOT NULL)
), ticks AS (
    -- Several ranks print one step, and several steps share one time: the first line counts.
    SELECT id, line, run, step, ts
    FROM (SELECT *, step <> lag(step) OVER w AND ts <> lag(ts) OVER w AS is_new FROM points
          WHERE name = 'loss' WINDOW w AS (PARTITION BY run ORDER BY line)) p
    WHERE is_new
), timed AS (
    SELECT id, line, reading AS seconds FROM points WHERE name = 'step_seconds'
    UNION ALL
    SELECT id, line, date_part('epoch', ts - lag(ts) OVER w)
                     / nullif(greatest(step::float8 - lag(step) OVER w, 0), 0)
    FROM ticks WINDOW w AS (PARTITION BY run ORDER BY line)
)
SELECT id, line, (seconds * 1e9)::bigint AS nanoseconds
FROM (SELECT *, row_number() OVER (ORDER BY line) - 1 AS n, count(*) OVER () AS total
      FROM timed WHERE seconds > 0 AND seconds < 1e7) t
WHERE n % ceil(total / 1000.0)::bigint = 0
ORDER BY line;

-- name: pace_levels
-- Four segments of each of the 16 longest logs. The digits 1 and 2 are TRACE and DEBUG.
SELECT sum(s.line_count)::bigint AS lines,
       sum(length(s.levels) - length(translate(s.levels, '12', '')))::bigint AS debug_lines
FROM (SELECT id, lines FROM internal.artifacts
      WHERE job_id = $1 AND is_current AND kind IN ('text', 'console', 'plog', 'device')
      ORDER BY lines DESC, path LIMIT 16) a,
     LATERAL (SELECT DISTINCT (SELECT max(first_line) FROM internal.segments
                               WHERE job_id = $1 AND artifact_id = a.id
                                 AND first_line <= 1 + a.lines * eighth / 8) AS first_line
              FROM generate_series(1, 7, 2) eighth) p,
     LATERAL (SELECT line_count, levels FROM internal.segments
              WHERE job_id = $1 AND artifact_id = a.id AND first_line = p.first_line OFFSET 0) s;
