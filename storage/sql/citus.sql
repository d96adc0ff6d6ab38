-- What a database with the extension citus gets on top of the migrations. Each script does only
-- what is missing, so all of them run again after any later migration.

-- name: citus_prepare
-- One connection to each worker lets a transaction change tables, types and functions together.
SET LOCAL citus.multi_shard_modify_mode = sequential;

-- name: citus_define
SET LOCAL search_path = pg_catalog;

-- Citus would run a view's query on the workers as the caller and without the security barrier, so
-- a tenant would need rights to whole shards. Instead views fetch one job or file at a time with
-- the owner's rights, and all that a caller wrote runs on the coordinator, above the barrier.
-- This function checks no tenant: like the tables, it is out of reach without USAGE on the schema.
CREATE OR REPLACE FUNCTION internal.shard_rows(relation anyelement, job_id bigint,
                                               artifact_id bigint DEFAULT NULL)
RETURNS SETOF anyelement LANGUAGE plpgsql STABLE ROWS 10
SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN QUERY EXECUTE format('SELECT * FROM %s WHERE job_id = %s', pg_typeof(relation), job_id)
                         || coalesce(' AND artifact_id = ' || artifact_id, '');
END $$;

-- What follows is for the coordinator alone.
SET LOCAL citus.enable_ddl_propagation = off;

-- The files, and every table whose rows belong to a file.
CREATE OR REPLACE VIEW internal.large_tables AS
SELECT c.oid, c.relname FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
WHERE c.relnamespace::regnamespace::text = 'internal' AND c.relkind = 'r'
  AND a.attname = CASE c.relname WHEN 'artifacts' THEN 'id' ELSE 'artifact_id' END;

-- A setting keeps it from being inlined, so that arguments from a join pass the barrier too.
ALTER FUNCTION trainwatch.context SET jit = off;

-- name: citus_route_views
-- Rewrites the views as the migrations left them, so that none is defined twice. A view has to
-- reach sharded rows by "JOIN x a ON a.job_id = b.job_id [AND a.artifact_id = b.artifact_id]" or by
-- "FROM x WHERE job_id = b.job_id"; any other way is refused here.
DO $$
DECLARE
    target record;
    relation text;
    definition text;
BEGIN
    FOR target IN
        WITH RECURSIVE reads AS (
            SELECT DISTINCT r.ev_class AS reader, d.refobjid AS source
            FROM pg_rewrite r JOIN pg_class c ON c.oid = r.ev_class
            JOIN pg_depend d ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid
            WHERE d.refclassid = 'pg_class'::regclass AND d.refobjid <> r.ev_class
              AND c.relnamespace::regnamespace::text IN ('internal', 'trainwatch')
        ), reaches AS (
            SELECT * FROM reads
            UNION SELECT r.reader, s.source FROM reaches r JOIN reads s ON s.reader = r.source
        ), guarded AS (
            SELECT reader FROM reaches WHERE source = 'internal.own_jobs'::regclass
        ), sharded AS (
            SELECT oid FROM internal.large_tables
        )
        SELECT c.oid::regclass AS view, c.reloptions, array_agg(r.source::regclass::text) AS sources
        FROM reads r JOIN pg_class c ON c.oid = r.reader
        WHERE r.reader IN (TABLE guarded) AND r.source NOT IN (TABLE guarded)
          AND r.source IN (TABLE sharded
                           UNION SELECT reader FROM reaches WHERE source IN (TABLE sharded))
        GROUP BY 1, 2
    LOOP
        definition := pg_get_viewdef(target.view, true);
        FOREACH relation IN ARRAY target.sources LOOP
            definition := regexp_replace(definition,
                'JOIN ' || relation || ' (\w+) ON \1\.job_id = (\w+\.job_id)'
                        || ' AND \1\.artifact_id = (\w+\.artifact_id)',
                'JOIN internal.shard_rows(NULL::' || relation || ', \2, \3) \1 ON true', 'g');
            definition := regexp_replace(definition,
                'JOIN ' || relation || ' (\w+) ON \1\.job_id = (\w+\.job_id)',
                'JOIN internal.shard_rows(NULL::' || relation || ', \2) \1 ON true', 'g');
            definition := regexp_replace(definition,
                'FROM ' || relation || '\s+WHERE (\w+)\.job_id = (\w+\.job_id)',
                'FROM internal.shard_rows(NULL::' || relation || ', \2) \1 WHERE true', 'g');
            IF definition ~ ('(?<!::)' || relation || '\M') THEN
                RAISE 'the view % reads % other than job by job', target.view, relation;
            END IF;
        END LOOP;
        EXECUTE format('CREATE OR REPLACE VIEW %s %s AS %s', target.view,
                       'WITH (' || array_to_string(target.reloptions, ', ') || ')', definition);
    END LOOP;
END $$;

-- name: citus_distribute
-- All rows of a job share a worker. It comes last, or Citus would try to copy the tenants' views.
SET LOCAL citus.enable_ddl_propagation = on;
DO $$
DECLARE
    large regclass;
BEGIN
    FOR large IN
        SELECT oid FROM internal.large_tables
        WHERE oid NOT IN (SELECT logicalrelid FROM pg_dist_partition WHERE partmethod = 'h')
        ORDER BY relname <> 'artifacts', relname
    LOOP
        PERFORM create_distributed_table(large, 'job_id', colocate_with => CASE large
            WHEN 'internal.artifacts'::regclass THEN 'none' ELSE 'internal.artifacts' END);
        PERFORM truncate_local_data_after_distributing_table(large);
    END LOOP;
END $$;
