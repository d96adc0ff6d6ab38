-- name: backup_lock
-- Roles and data are dumped one after the other. Migrations and changes of grants take this lock,
-- so none falls in between.
SELECT pg_advisory_lock(hashtext('trainwatch migrations'));
