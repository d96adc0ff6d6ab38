#!/bin/sh
# Makes the bucket, uploads the examples, and gives the workers a key that can only read.
set -eu

MC_HOST_store="http://admin:$(cat /secrets/store/admin-password)@minio:9000"
export MC_HOST_store

mc mb --ignore-existing store/logs
for job in failed-job slow-job; do
    mc mirror --quiet --overwrite "/examples/$job" "store/logs/jobs/$job" >/dev/null
done

mc admin policy create store read-logs /scripts/read-logs.json
printf 'trainwatch\n%s\n' "$(cat /secrets/workers/bucket-key)" | mc admin user add store
mc admin policy attach store read-logs --user trainwatch
