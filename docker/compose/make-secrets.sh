#!/bin/sh
# Makes the passwords and the key that are missing, and gives them to USER:GROUP.
# The images run as different users, so what guards a file is who mounts its volume.
set -eu

make_secret() {
    [ -s "$1" ] || od -An -v -N"$2" -tx1 /dev/urandom | tr -d ' \n' >"$1"
}

make_secret /secrets/store/admin-password 20
make_secret /secrets/workers/database-password 20
make_secret /secrets/workers/bucket-key 20
make_secret /secrets/workers/secret.key 32
make_secret /secrets/monitors/grafana-password 20

# libpq ignores a password file that others can read.
umask 077
echo "*:*:trainwatch:trainwatch:$(cat /secrets/workers/database-password)" >/secrets/workers/pgpass

chown -R "$1" /secrets/store /secrets/workers /secrets/monitors
