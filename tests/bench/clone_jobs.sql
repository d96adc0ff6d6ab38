-- Fills the database with copies of the jobs that it holds, which are named failed and succeeded.
-- Job n is the nth latest. One in four has failed, and the tenants default and acme take turns.
-- The latest 200 are of the last day, however many there are.
CREATE PROCEDURE pg_temp.clone_jobs(total integer) LANGUAGE plpgsql AS $$
DECLARE
    source record;
BEGIN
    CREATE TEMPORARY TABLE clones AS
    SELECT 100 + total - n AS new_id, 'job-' || n AS new_name, j.id AS old_id, t.id AS new_tenant,
           now() - (n + CASE WHEN n > 200 THEN 240 ELSE 0 END) * interval '6 minutes' AS new_time
    FROM generate_series(1, total) n
    JOIN internal.jobs j ON j.name = CASE n % 4 WHEN 0 THEN 'failed' ELSE 'succeeded' END
    JOIN internal.tenants t ON t.name = CASE n / 4 % 2 WHEN 0 THEN 'acme' ELSE 'default' END
    ORDER BY new_id;

    -- Every table of a job's rows, the jobs first. OFFSET keeps each job's rows together.
    FOR source IN
        SELECT attrelid::regclass AS name,
               CASE relname WHEN 'jobs' THEN 'id' ELSE 'job_id' END AS key,
               string_agg(CASE WHEN attname = 'job_id' THEN 'new_id'
                               WHEN (relname, attname) = ('jobs', 'id') THEN 'new_id'
                               WHEN (relname, attname) = ('jobs', 'name') THEN 'new_name'
                               WHEN attname = 'tenant_id' THEN 'new_tenant'
                               WHEN attname IN ('created_at', 'updated_at', 'started_at',
                                                'ended_at', 'happened_at') THEN 'new_time'
                               ELSE 'original.' || quote_ident(attname) END,
                          ', ' ORDER BY attnum) AS columns
        FROM pg_class c JOIN pg_attribute ON attrelid = c.oid AND attnum > 0 AND NOT attisdropped
        WHERE relnamespace = 'internal'::regnamespace AND relkind = 'r'
        GROUP BY attrelid, relname
        HAVING relname = 'jobs' OR bool_or(attname = 'job_id')
        ORDER BY relname <> 'jobs'
    LOOP
        EXECUTE format('WITH originals AS MATERIALIZED (SELECT * FROM %1$s)
                        INSERT INTO %1$s OVERRIDING SYSTEM VALUE SELECT %2$s
                        FROM clones,
                             LATERAL (SELECT * FROM originals WHERE %3$I = old_id OFFSET 0) original',
                       source.name, source.columns, source.key);
    END LOOP;
    PERFORM setval(pg_get_serial_sequence('internal.jobs', 'id'), 100 + total);
END $$;
