-- name: curve_names
-- pg_column_size unpacks nothing, and an offset takes about four bytes however it is stored.
SELECT s.name FROM internal.series s
JOIN internal.artifacts a ON a.job_id = $1 AND a.id = s.artifact_id
WHERE s.job_id = $1 AND a.is_current AND a.kind <> 'document'
GROUP BY s.name
ORDER BY s.name IN ('loss', 'step_seconds') DESC, sum(pg_column_size(s.line_offsets)) DESC, s.name
LIMIT $2;

-- name: curve_ranks
-- The ranks of the files with metrics, and those that the lines of their first segments name.
SELECT DISTINCT coalesce(r.rank, a.placed_rank, a.rank) AS rank
FROM internal.artifacts a,
     LATERAL (SELECT CASE WHEN ranks[1] = ALL (ranks) THEN ranks[1:1]
                          ELSE coalesce(ranks, '{NULL}') END AS ranks
              FROM (SELECT ranks FROM internal.series WHERE job_id = $1 AND artifact_id = a.id
                    ORDER BY first_line LIMIT 4) f) s,
     unnest(s.ranks) r(rank)
WHERE a.job_id = $1 AND a.is_current AND a.kind <> 'document'
  AND coalesce(r.rank, a.placed_rank, a.rank) IS NOT NULL
ORDER BY 1 LIMIT $2;

-- name: curve_logs
-- First come the logs that lead: each attempt's longest, and the other files of its rank.
WITH logs AS (
    SELECT a.id, a.path, coalesce(a.placed_rank, a.rank) AS rank, a.attempt_lines,
           a.attempt_numbers, a.clock_offset, sum(pg_column_size(s.line_offsets)) / 4 AS size
    FROM internal.series s JOIN internal.artifacts a ON a.job_id = $1 AND a.id = s.artifact_id
    WHERE s.job_id = $1 AND s.name = $2 AND a.is_current AND a.kind <> 'document'
      AND ($3::integer IS NULL OR coalesce(a.placed_rank, a.rank) = $3 OR $3 = ANY (s.ranks))
    GROUP BY a.job_id, a.id
)
SELECT id, path, rank, size, array_to_string(attempt_lines, ' ') AS attempt_lines,
       array_to_string(attempt_numbers, ' ') AS attempt_numbers,
       cardinality(attempt_lines) AS attempt_count,
       (date_part('epoch', clock_offset) * 1e6)::bigint AS clock_offset_us,
       coalesce(row_number() OVER w = 1 OR rank = first_value(rank) OVER w, false) AS leads
FROM logs WINDOW w AS (PARTITION BY attempt_numbers ORDER BY size DESC, rank, path)
ORDER BY leads DESC, attempt_numbers DESC, rank, path LIMIT $4;

-- name: curve_outliers
-- ANY is many times quicker than unnest. PostgreSQL holds NaN to be the greatest number.
SELECT a.id FROM unnest($3::bigint[]) a(id),
     LATERAL (SELECT FROM internal.series
              WHERE job_id = $1 AND artifact_id = a.id AND name = $2
                AND ($5::float8 < ANY (readings) OR $4::float8 > ANY (readings)) LIMIT 1) s
LIMIT $6;

-- name: curve_values
-- Read in binary, by position. Of each log, about the last $4 values. An array of one element
-- stands for that element on every line.
SELECT (a.place - 1)::integer, s.first_line, s.line_offsets, s.readings, s.steps, s.times,
       CASE WHEN s.ranks[1] = ALL (s.ranks) THEN s.ranks[1:1] ELSE s.ranks END,
       CASE WHEN NOT e.is_even THEN e.line_offsets END,
       CASE WHEN e.is_even THEN e.readings[1:1] ELSE e.readings END
FROM unnest($3::bigint[]) WITH ORDINALITY a(id, place),
     LATERAL (SELECT *
              FROM (SELECT *, sum(pg_column_size(line_offsets)) OVER (ORDER BY first_line DESC)
                              - pg_column_size(line_offsets) AS later_bytes
                    FROM internal.series WHERE job_id = $1 AND artifact_id = a.id AND name = $2) n
              WHERE later_bytes / 4 < $4 ORDER BY first_line) s
LEFT JOIN LATERAL (SELECT line_offsets, readings,
                          pg_column_size(line_offsets) = pg_column_size(s.line_offsets)
                          AND cardinality(readings) = cardinality(s.line_offsets)
                          AND readings[1] = ALL (readings) AS is_even
                   FROM internal.series
                   WHERE job_id = $1 AND artifact_id = a.id AND first_line = s.first_line
                     AND name = 'epoch' OFFSET 0) e ON true;
