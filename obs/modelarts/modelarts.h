/* What the files of the modelarts:// source share. Private to this layer. */
#pragma once
#include "obs/driver.h"
#include "obs/modelarts/modelarts_job.h"

typedef struct {
    Source source;
    const char *id;
    const char *origin;
    const char *access_key, *secret_key, *token;
    const char *spool_folder;
    uint64_t identity; /* starts each cache key, so that no account sees another's entries */
    Arena arena;
} Project;

/* Calls `route`, which lies below the project; with a `body` it is a POST. Returns an object to
 * json_decref(), or NULL. Passing faults are retried. */
MUST_USE json_t *modelarts_call(const Project *project, Fetcher *fetcher, const char *route,
                                const char *body, Error *err);

/* A task's log as it is now. ERROR_MISSING if it has none yet. */
MUST_USE bool modelarts_describe_log(const Project *project, Fetcher *fetcher,
                                     const TrainingJob *job, const char *key, ObjectInfo *info,
                                     Error *err);
MUST_USE bool modelarts_read_log(Source *source, Fetcher *fetcher, const char *key, Range range,
                                 Buffer *out, ObjectInfo *info, Error *err);

ALLOCATES char *modelarts_log_key(const char *job_id, const char *task);       /* to free() */
ALLOCATES char *modelarts_cache_key(const Project *project, const char *name); /* to free() */
