#!/bin/sh
# Waits until the workers have diagnosed the examples, and prints what they found.
set -eu

# A ModelArts job is named by its files, not by its folder.
failed=modelarts-job-5f2c8a14-7be3-4d09-9a61-c30d84e7f215

is_diagnosed() {
    trainwatch watch list --json | grep -q '"waiting": *0[,}]' &&
        trainwatch sql --csv "
            SELECT count(DISTINCT job) FROM findings
            WHERE (job, role) IN (('$failed', 'cause'), ('slow-job', 'advice'))" | grep -qx 2
}

tries=60
until is_diagnosed; do
    tries=$((tries - 1))
    if [ "$tries" -eq 0 ]; then
        echo "the examples are still not diagnosed" >&2
        trainwatch watch list >&2
        exit 1
    fi
    sleep 1
done

trainwatch why "$failed"
echo
trainwatch why slow-job
echo
echo "The pages are at $TRAINWATCH_PUBLIC_URL. To get a token for them:"
echo "  docker compose -f docker/compose.yaml exec worker-1 trainwatch token add"
