#include "storage/service/outbox.h"

#include "storage/sql/outbox.sql.h"

static Announcement read_announcement(const Rows *rows, Arena *arena)
{
    size_t count = rows_text(rows, 0, "warning") == NULL ? 0 : rows_count(rows);
    const char **warnings = ARENA_ARRAY(arena, const char *, count);
    for (size_t i = 0; i < count; i++)
        warnings[i] = rows_copy(rows, i, "warning", arena);
    return (Announcement){
        .attempt = (int32_t)rows_int(rows, 0, "attempt"),
        .outcome = term_value(&outcome_terms, rows_text(rows, 0, "outcome")),
        .rule = rows_copy(rows, 0, "rule", arena),
        .rank = rows_number(rows, 0, "rank"),
        .is_told = rows_bool(rows, 0, "is_told"),
        .is_stalled = rows_bool(rows, 0, "is_stalled"),
        .is_reclassified = rows_bool(rows, 0, "is_reclassified"),
        .input_mark = rows_int(rows, 0, "input_mark"),
        .warnings = warnings,
        .warning_count = count,
    };
}

bool announcement_load(Db *db, int64_t job_id, Arena *arena, Standing *standing, Error *err)
{
    Rows *rows = db_query(db, sql_announcement_load, DB_ARGS(db_int(job_id)), err);
    bool ok = rows != NULL
        && (rows_count(rows) > 0 || error_set(err, ERROR_MISSING, "the job has been removed"));
    if (ok)
        *standing = (Standing){read_announcement(rows, arena), rows_bool(rows, 0, "is_history"),
                               rows_bool(rows, 0, "has_listeners")};
    rows_free(rows);
    return ok;
}

bool announcement_store(Db *db, int64_t job_id, const Announcement *announcement, Error *err)
{
    Buffer warnings = {0};
    for (size_t i = 0; i < announcement->warning_count; i++)
        buffer_format(&warnings, "%s%s", i > 0 ? "\n" : "", announcement->warnings[i]);
    bool ok = db_run(db, sql_announcement_store,
                     DB_ARGS(db_int(job_id), db_int(announcement->attempt),
                             db_text(term_name(&outcome_terms, announcement->outcome)),
                             db_text(announcement->rule), db_number(announcement->rank),
                             db_bool(announcement->is_told), db_bool(announcement->is_stalled),
                             db_bool(announcement->is_reclassified),
                             db_int(announcement->input_mark), db_text(buffer_text(&warnings))),
                     err);
    buffer_free(&warnings);
    return ok;
}

bool announcement_mark_reclassified(Db *db, int64_t job_id, Error *err)
{
    return db_run(db, sql_announcement_mark_reclassified, DB_ARGS(db_int(job_id)), err);
}

bool outbox_subscribers(Db *db, int64_t job_id, Event event, Subscribers *subscribers, Error *err)
{
    const char *category =
        event.subject == NULL ? NULL : term_name(&category_terms, event.subject->category);
    Rows *rows = db_query(
        db, sql_outbox_subscribers,
        DB_ARGS(db_int(job_id), db_text(term_name(&event_terms, event.kind)), db_text(category)),
        err);
    if (rows == NULL)
        return false;
    for (size_t i = 0; i < rows_count(rows); i++)
        LIST_PUSH(subscribers,
                  (Subscriber){rows_int(rows, i, "id"),
                               term_value(&language_terms, rows_text(rows, i, "language"))});
    rows_free(rows);
    return true;
}

bool outbox_add(Db *db, int64_t webhook_id, int64_t job_id, Event event, const char *report,
                Error *err)
{
    return db_run(db, sql_outbox_add,
                  DB_ARGS(db_int(webhook_id), db_int(job_id),
                          db_text(term_name(&event_terms, event.kind)), db_text(report),
                          db_text(event.subject == NULL ? NULL : event.subject->fingerprint)),
                  err);
}

bool outbox_resend(Db *db, int64_t tenant_id, const char *delivery_id, Error *err)
{
    Rows *rows =
        db_query(db, sql_outbox_resend, DB_ARGS(db_int(tenant_id), db_text(delivery_id)), err);
    bool ok = rows != NULL;
    if (ok && rows_count(rows) == 0)
        ok = error_set(err, ERROR_MISSING, "no such delivery; the view `deliveries` has their ids");
    else if (ok && rows_bool(rows, 0, "is_disabled"))
        ok = error_set(err, ERROR_INVALID,
                       "its webhook is disabled; `trainwatch webhook test %s` enables it again",
                       rows_text(rows, 0, "webhook_id"));
    rows_free(rows);
    return ok;
}

bool outbox_expire(Db *db, Error *err)
{
    return db_run(db, sql_outbox_expire, NULL, err);
}
