#!/bin/sh
# Adds the watch, Prometheus's token and Grafana's read-only role. It runs at every start.
set -eu
cd /secrets/monitors

trainwatch watch add s3://logs/jobs/ --job-depth 1 >/dev/null

[ -s metrics-token ] || trainwatch token add >metrics-token

# The password is printed only when the role is made.
if [ ! -s reader-password ]; then
    login=$(trainwatch tenant reader)
    echo "$login" | sed -n 's/^role  *//p' >reader-role
    echo "$login" | sed -n 's/^password  *//p' >reader-password
    [ -s reader-password ] || echo "the reader's password is lost, so Grafana cannot log in" >&2
fi
