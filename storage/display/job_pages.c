#include "storage/display/job_pages.h"

#include "storage/sql/job_pages.sql.h"

bool job_page_each(Db *db, const JobFilter *filter, JobVisitor *visit, void *context, Arena *arena,
                   JobCursor *next, Error *err)
{
    Rows *rows = db_query(db, sql_job_page,
                          DB_ARGS(db_int(filter->tenant_id), db_text(filter->outcome),
                                  db_text(filter->category), db_text(filter->owner),
                                  db_text(filter->name_pattern), db_time(filter->since),
                                  db_time(filter->until), db_int(filter->after.created_at),
                                  db_text(filter->after.name), db_int((int64_t)filter->limit + 1)),
                          err);
    bool ok = rows != NULL;
    for (size_t i = 0; ok && i < MIN(rows_count(rows), filter->limit); i++) {
        JobSummary job = job_summary_of(rows, i);
        ok = visit(context, &job, err);
    }
    *next = (JobCursor){0};
    if (ok && rows_count(rows) > filter->limit)
        *next = (JobCursor){rows_int(rows, filter->limit - 1, "created_us"),
                            rows_copy(rows, filter->limit - 1, "name", arena)};
    rows_free(rows);
    return ok;
}

bool job_make_current(Db *db, int64_t job_id, Error *err)
{
    return db_run(db, sql_job_make_current, DB_ARGS(db_int(job_id)), err);
}

bool job_count_watches(Db *db, int64_t job_id, int64_t *count, Error *err)
{
    Rows *rows = db_query(db, sql_job_count_watches, DB_ARGS(db_int(job_id)), err);
    if (rows == NULL)
        return false;
    *count = rows_int(rows, 0, "count");
    rows_free(rows);
    return true;
}
