#!/bin/sh
# Runs a command with the bucket's key, which trainwatch takes only from its environment.
set -eu

AWS_SECRET_ACCESS_KEY=$(cat /secrets/workers/bucket-key)
export AWS_SECRET_ACCESS_KEY
exec "$@"
