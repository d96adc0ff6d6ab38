-- `trainwatch jobs` prints its first rows without sorting them all.
CREATE INDEX ON internal.jobs (tenant_id, updated_at DESC, name);
