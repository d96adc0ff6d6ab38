/* What the API asks about jobs. */
#pragma once
#include "storage/display/browse.h"

/* A place in the list, which runs from the newest job to the oldest. A job never moves. */
typedef struct {
    Timestamp created_at;
    const char *name; /* NULL for no place */
} JobCursor;

/* What is NULL or NO_TIME narrows nothing. */
typedef struct {
    int64_t tenant_id;
    const char *outcome;
    const char *category;
    const char *owner;
    const char *name_pattern; /* with * and ? */
    Timestamp since;          /* of the last update, which is before `until` */
    Timestamp until;
    JobCursor after;
    size_t limit;
} JobFilter;

/* `next` has no name after the last page. */
MUST_USE bool job_page_each(Db *db, const JobFilter *filter, JobVisitor *visit, void *context,
                            Arena *arena, JobCursor *next, Error *err);

/* The job is no longer history, so its verdicts are news. */
MUST_USE bool job_make_current(Db *db, int64_t job_id, Error *err);

MUST_USE bool job_count_watches(Db *db, int64_t job_id, int64_t *count, Error *err);
