-- The public views. Each reads through one security barrier that hides other tenants' rows.
-- The barrier sits below the unpacking of segments, so that filters on job and path, and joins
-- from other views, unpack nothing else.
CREATE SCHEMA IF NOT EXISTS trainwatch;

-- Whoever may read the table of tenants is an operator, and sees every job.
CREATE VIEW internal.own_jobs AS
SELECT t.name AS tenant, j.id AS job_id, j.name AS job, j.owner, j.outcome, j.exit_code,
       j.attempt, j.versions, j.started_at, j.ended_at, j.revision, j.is_final, j.updated_at
FROM internal.tenants t
JOIN internal.jobs j ON j.tenant_id = t.id
WHERE has_table_privilege('internal.tenants'::regclass, 'SELECT')
   OR pg_has_role(to_regrole(quote_ident(t.db_role)), 'USAGE');

CREATE VIEW internal.own_artifacts AS
SELECT j.tenant, j.job_id, j.job, a.id AS artifact_id, a.path,
       a.generation, a.is_current, a.kind, coalesce(a.placed_rank, a.rank) AS rank, a.host,
       CASE WHEN a.state = 'complete' AND j.outcome = 'running' AND a.kind IN ('console', 'text', 'plog')
            THEN 'growing' ELSE a.state END AS state,
       a.detail, a.lines, a.clock_offset, a.attempt_lines, a.attempt_numbers,
       CASE a.kind WHEN 'binary' THEN coalesce(a.object_size, 0) ELSE a.bytes END AS bytes,
       a.updated_at
FROM internal.own_jobs j
JOIN internal.artifacts a ON a.job_id = j.job_id;

CREATE VIEW internal.visible_segments WITH (security_barrier) AS
SELECT a.tenant, a.job_id, a.job, a.path, a.generation, a.is_current, a.rank, a.clock_offset,
       s.first_line, s.line_count, s.max_level, s.body, s.times, s.levels, s.modules, s.pid,
       s.pids, s.ranks
FROM internal.own_artifacts a
JOIN internal.segments s ON s.job_id = a.job_id AND s.artifact_id = a.artifact_id;

CREATE VIEW internal.visible_series WITH (security_barrier) AS
SELECT a.tenant, a.job_id, a.job, a.path, a.rank, a.clock_offset, a.attempt_lines,
       a.attempt_numbers, s.first_line, s.name, s.line_offsets, s.readings, s.steps, s.times,
       s.ranks
FROM internal.own_artifacts a
JOIN internal.series s ON s.job_id = a.job_id AND s.artifact_id = a.artifact_id
WHERE a.is_current;

CREATE VIEW trainwatch.jobs WITH (security_barrier) AS
SELECT tenant, job_id, job, owner, outcome, exit_code, attempt::bigint, started_at, ended_at,
       updated_at, revision, is_final AS final, versions
FROM internal.own_jobs;

CREATE VIEW trainwatch.failures WITH (security_barrier) AS
SELECT j.tenant, j.job_id, j.job, j.owner, f.happened_at AS failed_at, f.category, f.rule,
       f.confidence, f.blame, f.action, f.summary, f.advice, f.rank, f.host, f.device,
       f.evidence -> 0 ->> 'path' AS path,
       (f.evidence -> 0 ->> 'generation')::integer AS generation,
       (f.evidence -> 0 ->> 'line')::bigint AS line,
       f.evidence -> 0 ->> 'text' AS evidence_text, f.fingerprint
FROM internal.own_jobs j
JOIN internal.findings f ON f.job_id = j.job_id
WHERE f.role = 'cause';

CREATE VIEW trainwatch.findings WITH (security_barrier) AS
SELECT j.tenant, j.job_id, j.job, f.attempt::bigint, f.role, f.category, f.rule, f.severity,
       f.summary, f.advice, f.rank, f.host, f.device, f.count,
       f.evidence -> 0 ->> 'path' AS path,
       (f.evidence -> 0 ->> 'generation')::integer AS generation,
       (f.evidence -> 0 ->> 'line')::bigint AS line,
       f.evidence -> 0 ->> 'text' AS evidence_text
FROM internal.own_jobs j
JOIN internal.findings f ON f.job_id = j.job_id;

CREATE VIEW trainwatch.artifacts WITH (security_barrier) AS
SELECT tenant, job_id, job, path, generation, kind, rank, host, state, bytes, lines, detail,
       updated_at
FROM internal.own_artifacts
WHERE is_current;

-- The lines of one row of visible_segments. Being plain SQL, it is inlined into the queries that
-- use it. Citus takes a function with a view's row type for a circular dependency.
CREATE FUNCTION internal.unpack(s anyelement)
RETURNS TABLE (line bigint, rank integer, ts timestamptz, level text, level_no integer,
               module text, pid integer, text text)
LANGUAGE sql STABLE PARALLEL SAFE AS $$
    SELECT s.first_line + l.i - 1, coalesce(l.rank, s.rank), l.ts - s.clock_offset,
           ('{TRACE,DEBUG,INFO,EVENT,WARNING,ERROR,CRITICAL}'::text[])[l.level::integer],
           ('{5,10,20,25,30,40,50}'::integer[])[l.level::integer], nullif(l.module, ''),
           coalesce(l.pid, s.pid), l.text
    FROM unnest(CASE s.body WHEN '' THEN '{""}' ELSE string_to_array(s.body, E'\n') END,
                s.times, string_to_array(s.levels, NULL), string_to_array(s.modules, E'\n'),
                s.pids, s.ranks)
         WITH ORDINALITY AS l(text, ts, level, module, pid, rank, i);
$$;

CREATE VIEW trainwatch.log_lines AS
SELECT s.tenant, s.job_id, s.job, s.path, s.generation, l.*
FROM internal.visible_segments s, internal.unpack(s) l;

CREATE VIEW trainwatch.metrics AS
SELECT s.tenant, s.job_id, s.job,
       coalesce(s.attempt_numbers[width_bucket(s.first_line + m.line_offset, s.attempt_lines)],
                1)::bigint AS attempt,
       coalesce(m.rank, s.rank) AS rank, m.step, s.name, m.value, m.ts - s.clock_offset AS ts,
       s.path, s.first_line + m.line_offset AS line
FROM internal.visible_series s,
     unnest(s.line_offsets, s.readings, s.steps, s.times, s.ranks)
         AS m(line_offset, value, step, ts, rank);

-- A filter on a line's text or number never reaches the segments, so these two pick the segments
-- first. They run with the caller's rights, which keeps tenants apart.
CREATE FUNCTION trainwatch.search(job text, pattern text, tenant text DEFAULT NULL)
RETURNS SETOF trainwatch.log_lines LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT s.tenant, s.job_id, s.job, s.path, s.generation, l.*
    FROM internal.visible_segments s, internal.unpack(s) l
    WHERE s.job = search.job AND s.is_current
      AND (search.tenant IS NULL OR s.tenant = search.tenant)
      -- (?n) makes ^ and $ hold at each line; a pattern with such options of its own goes without.
      AND CASE WHEN pattern ~ '^\(\?i\)' THEN s.body ~ ('(?ni)' || substr(pattern, 5))
               WHEN pattern ~ '^(\(\?[a-z]|\*\*\*)|\\[AZ]|\(\?<?!' THEN true
               ELSE s.body ~ ('(?n)' || pattern) END
      AND l.text ~ pattern;
END;

CREATE FUNCTION trainwatch.context(job text, path text, line bigint, radius integer DEFAULT 10,
                                   tenant text DEFAULT NULL)
RETURNS SETOF trainwatch.log_lines LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT s.tenant, s.job_id, s.job, s.path, s.generation, l.*
    FROM internal.visible_segments s, internal.unpack(s) l
    WHERE s.job = context.job AND s.path = context.path AND s.is_current
      AND (context.tenant IS NULL OR s.tenant = context.tenant)
      AND s.first_line <= context.line + radius
      AND s.first_line + s.line_count > context.line - radius
      AND l.line BETWEEN context.line - radius AND context.line + radius
    ORDER BY s.tenant, l.line;
END;

COMMENT ON FUNCTION trainwatch.search IS 'A job''s lines that match a regular expression.';
COMMENT ON FUNCTION trainwatch.context IS 'The lines round one line of a file.';

-- Comments on a view and its columns. The columns that views share are described here.
CREATE PROCEDURE internal.describe(view_name text, purpose text, notes jsonb)
LANGUAGE plpgsql AS $$
DECLARE
    shared CONSTANT jsonb := '{
        "tenant": "The tenant that owns the job.",
        "job_id": "The job''s number, unique over all tenants.",
        "job": "The job''s name, unique within its tenant.",
        "owner": "Who ran the job, as the platform says.",
        "attempt": "Which run of the job, from 1; a restart begins the next.",
        "path": "The file''s path within the job.",
        "generation": "Which content of the file, from 1; an overwrite begins the next.",
        "line": "The line''s number, from 1, as grep -an counts.",
        "rank": "The global rank; NULL if not known.",
        "host": "The node; NULL if not known.",
        "device": "The card on that node; NULL if not known.",
        "category": "The kind of root cause, such as device_memory or user_code.",
        "rule": "The permanent id of the rule that recognised it.",
        "summary": "What happened, in a sentence.",
        "advice": "What to do about it.",
        "evidence_text": "The most telling line; it outlives the pruning of text.",
        "fingerprint": "Equal for failures of one kind.",
        "ts": "The time written on the line, in UTC where the logs state their zone."}';
    column_name text;
BEGIN
    EXECUTE format('COMMENT ON VIEW trainwatch.%I IS %L', view_name, purpose);
    FOR column_name IN SELECT attname FROM pg_attribute
                       WHERE attrelid = format('trainwatch.%I', view_name)::regclass LOOP
        EXECUTE format('COMMENT ON COLUMN trainwatch.%I.%I IS %L', view_name, column_name,
                       (shared || notes) ->> column_name);
    END LOOP;
END $$;

CALL internal.describe('jobs', 'One row for each job.', '{
    "outcome": "failed, succeeded, stopped, running or unknown.",
    "exit_code": "The exit code, if the logs or the platform state it.",
    "attempt": "The latest run of the job, from 1.",
    "started_at": "The first time in the job''s logs.",
    "ended_at": "When the job ended.",
    "updated_at": "When its report last changed.",
    "revision": "Grows by one whenever its report changes.",
    "final": "Whether no more logs are expected.",
    "versions": "The software versions found in its logs, by component."}');
CALL internal.describe('failures', 'One row for each failed job, with its cause.', '{
    "failed_at": "When the cause happened; when it was found, if the logs have no time for it.",
    "confidence": "high, medium or low.",
    "blame": "user, platform, vendor or unknown.",
    "action": "fix_job, retry, change_node or investigate."}');
CALL internal.describe('findings', 'One row for each thing worth saying, the cause included.', '{
    "role": "cause, symptom, warning, advice or noise.",
    "severity": "error, warning or info.",
    "count": "How many times it was seen."}');
CALL internal.describe('artifacts', 'One row for each file, as it is now.', '{
    "kind": "What the file is, such as console, plog or rank_table.",
    "state": "complete, growing, missing, expired, denied, unreadable, skipped or pruned.",
    "bytes": "How many bytes were read; for a skipped file, its size.",
    "lines": "How many lines were read.",
    "detail": "Why it has that state, or what was odd about it.",
    "updated_at": "When it last changed."}');
CALL internal.describe('log_lines', 'One row for each line of any log, in any generation.', '{
    "level": "TRACE, DEBUG, INFO, EVENT, WARNING, ERROR or CRITICAL; NULL if the line has none.",
    "level_no": "The level as a number: 5, 10, 20, 25, 30, 40 or 50, as in Python''s logging.",
    "module": "The component that wrote the line.",
    "pid": "The process that wrote the line.",
    "text": "The whole line, with secrets masked."}');
CALL internal.describe('metrics', 'One row for each value on a progress line.', '{
    "step": "The training step, if the line states it.",
    "name": "loss, step_seconds, learning_rate, or whatever else the line names.",
    "value": "The value; it may be NaN or infinite."}');
