-- name: timeline_store
INSERT INTO internal.timelines AS t (job_id, digest, lanes) VALUES ($1, $2, $3)
ON CONFLICT (job_id) DO UPDATE SET digest = excluded.digest, lanes = excluded.lanes
WHERE t.digest <> excluded.digest;

-- name: timeline_load
SELECT lanes FROM internal.timelines WHERE job_id = $1;
