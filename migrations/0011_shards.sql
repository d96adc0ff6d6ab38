-- With Citus, a statement on unsharded rows cannot ask the shards about each, but a function can.
CREATE FUNCTION internal.has_files(job bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM internal.artifacts WHERE job_id = job);
END $$;

CREATE FUNCTION internal.has_text(job bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM internal.segments WHERE job_id = job);
END $$;

CREATE FUNCTION internal.stored_bytes(job bigint) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT coalesce(sum(bytes), 0) FROM internal.artifacts
            WHERE job_id = job AND state <> 'pruned');
END $$;
