-- Tokens, and the SQL roles of tenants.
CREATE TABLE internal.tokens (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    tenant_id bigint NOT NULL REFERENCES internal.tenants ON DELETE CASCADE,
    hash bytea NOT NULL UNIQUE, -- SHA-256; 256 random bits need no salt and no slow hash
    hint text NOT NULL, -- its first few characters, to tell it from the others
    created_at timestamptz NOT NULL DEFAULT now()
);

-- The roles that trainwatch named: each tenant's db_role, and the reader. One may not exist yet,
-- if an administrator has to create it.
CREATE TABLE internal.logins (
    db_role name PRIMARY KEY,
    is_reader boolean NOT NULL,
    sealed_password text -- NULL on the embedded server
);
CREATE UNIQUE INDEX ON internal.logins (is_reader) WHERE is_reader;

-- The role gets no USAGE on the schema internal, so it can name nothing there. The functions of
-- trainwatch still reach the barrier views, since their bodies were resolved when they were made.
CREATE PROCEDURE internal.grant_views(grantee name)
LANGUAGE plpgsql SET search_path = pg_catalog SET client_min_messages = error AS $$
DECLARE
    barrier regclass;
BEGIN
    -- Two grants on one object cannot run at once.
    PERFORM pg_advisory_xact_lock(hashtext('trainwatch migrations'));
    EXECUTE format('GRANT CONNECT ON DATABASE %2$I TO %1$I;
                    GRANT USAGE ON SCHEMA trainwatch TO %1$I;
                    GRANT SELECT ON ALL TABLES IN SCHEMA trainwatch TO %1$I;
                    GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA trainwatch TO %1$I',
                   grantee, current_database());
    FOR barrier IN SELECT oid FROM pg_class, pg_options_to_table(reloptions)
                   WHERE relnamespace = 'internal'::regnamespace
                     AND CASE option_name WHEN 'security_barrier' THEN option_value::boolean END
    LOOP
        EXECUTE format('GRANT SELECT ON %s TO %I', barrier, grantee);
    END LOOP;
    -- With Citus, the views read through this function.
    IF to_regproc('internal.shard_rows') IS NOT NULL THEN
        EXECUTE format('GRANT EXECUTE ON FUNCTION internal.shard_rows TO %I', grantee);
    END IF;
    -- This right is what the views take for an operator's.
    IF EXISTS (SELECT FROM internal.logins WHERE db_role = grantee AND is_reader) THEN
        EXECUTE format('GRANT SELECT ON internal.tenants TO %I', grantee);
    END IF;
END $$;

CREATE PROCEDURE internal.revoke_views(grantee name)
LANGUAGE plpgsql SET search_path = pg_catalog SET client_min_messages = error AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('trainwatch migrations'));
    IF to_regrole(quote_ident(grantee)) IS NOT NULL THEN
        EXECUTE format('REVOKE ALL ON ALL TABLES IN SCHEMA trainwatch, internal FROM %1$I;
                        REVOKE ALL ON ALL FUNCTIONS IN SCHEMA trainwatch, internal FROM %1$I;
                        REVOKE ALL ON SCHEMA trainwatch FROM %1$I;
                        REVOKE ALL ON DATABASE %2$I FROM %1$I', grantee, current_database());
    END IF;
END $$;

-- Runs after the last of any migrations, so that none of them has to think of grants.
CREATE PROCEDURE internal.renew_grants()
LANGUAGE plpgsql SET search_path = pg_catalog SET client_min_messages = error AS $$
DECLARE
    routine regprocedure;
    grantee name;
BEGIN
    REVOKE ALL ON SCHEMA internal FROM PUBLIC;
    REVOKE ALL ON ALL TABLES IN SCHEMA internal FROM PUBLIC;
    -- Views call internal's plain functions with the caller's rights, so those stay executable.
    FOR routine IN SELECT oid FROM pg_proc
                   WHERE pronamespace = 'internal'::regnamespace AND (prokind = 'p' OR prosecdef)
    LOOP
        EXECUTE format('REVOKE ALL ON ROUTINE %s FROM PUBLIC', routine);
    END LOOP;
    FOR grantee IN SELECT db_role FROM internal.logins JOIN pg_roles ON rolname = db_role LOOP
        CALL internal.grant_views(grantee);
    END LOOP;
END $$;
