-- Most columns of a series are even: a value on every line, a step that counts up, one epoch. Such
-- a column is NULL, and these stand in its place. That is a third of the size, and of the work.
ALTER TABLE internal.series
    ADD value_count integer,
    ADD first_offset integer,
    ADD offset_stride integer,
    ADD reading float8,
    ADD first_step bigint,
    ADD step_stride bigint,
    ADD rank integer,
    ALTER line_offsets DROP NOT NULL,
    ALTER readings DROP NOT NULL;
UPDATE internal.series SET value_count = cardinality(readings);
ALTER TABLE internal.series ALTER value_count SET NOT NULL;
UPDATE internal.migrations SET oldest_usable = 9;

CREATE VIEW internal.series_values AS
SELECT s.job_id, s.artifact_id, s.first_line, s.name,
       s.first_line + coalesce(m.line_offset, s.first_offset + m.i * s.offset_stride) AS line,
       coalesce(m.reading, s.reading) AS reading,
       coalesce(m.step, s.first_step + m.i * s.step_stride) AS step, m.ts,
       coalesce(m.rank, s.rank) AS rank
FROM internal.series s,
     ROWS FROM (generate_series(0, s.value_count - 1), unnest(s.line_offsets), unnest(s.readings),
                unnest(s.steps), unnest(s.times), unnest(s.ranks))
         AS m(i, line_offset, reading, step, ts, rank);

CREATE OR REPLACE VIEW internal.visible_series WITH (security_barrier) AS
SELECT a.tenant, a.job_id, a.job, a.path, coalesce(s.rank, a.rank) AS rank, a.clock_offset,
       a.attempt_lines, a.attempt_numbers, s.first_line, s.name, s.line_offsets, s.readings,
       s.steps, s.times, s.ranks, s.value_count, s.first_offset, s.offset_stride, s.reading,
       s.first_step, s.step_stride
FROM internal.own_artifacts a
JOIN internal.series s ON s.job_id = a.job_id AND s.artifact_id = a.artifact_id
WHERE a.is_current;

-- It unpacks as series_values does, but above the barrier.
CREATE OR REPLACE VIEW trainwatch.metrics AS
SELECT s.tenant, s.job_id, s.job,
       coalesce(s.attempt_numbers[width_bucket(p.line, s.attempt_lines)], 1)::bigint AS attempt,
       coalesce(m.rank, s.rank) AS rank, coalesce(m.step, s.first_step + m.i * s.step_stride) AS step,
       s.name, coalesce(m.reading, s.reading) AS value, m.ts - s.clock_offset AS ts, s.path, p.line
FROM internal.visible_series s,
     ROWS FROM (generate_series(0, s.value_count - 1), unnest(s.line_offsets), unnest(s.readings),
                unnest(s.steps), unnest(s.times), unnest(s.ranks))
         AS m(i, line_offset, reading, step, ts, rank),
     LATERAL (SELECT s.first_line + coalesce(m.line_offset, s.first_offset + m.i * s.offset_stride))
         AS p(line);
