#include "storage/service/health.h"

#include "storage/sql/health.sql.h"

enum {
    MAX_REPORTED_WATCHES = 1000
};

static bool count_totals(Db *db, Census *census, Error *err)
{
    Rows *rows = db_query(db, sql_health_totals, NULL, err);
    if (rows == NULL)
        return false;
    census->watch_count = rows_int(rows, 0, "watches");
    census->due_listings = rows_int(rows, 0, "due_listings");
    census->waiting_objects = rows_int(rows, 0, "waiting_objects");
    census->due_verdicts = rows_int(rows, 0, "due_verdicts");
    census->pending_deliveries = rows_int(rows, 0, "pending_deliveries");
    census->delivered_deliveries = rows_int(rows, 0, "delivered_deliveries");
    census->failed_deliveries = rows_int(rows, 0, "failed_deliveries");
    rows_free(rows);
    return true;
}

static bool add_outcome(void *context, const Rows *row, Error *err)
{
    (void)err;
    Census *census = context;
    unsigned outcome = term_value(&outcome_terms, rows_text(row, 0, "outcome"));
    census->jobs[outcome] += rows_int(row, 0, "jobs");
    return true;
}

static bool load_watches(Db *db, Census *census, Error *err)
{
    Rows *rows = db_query(db, sql_health_watches, DB_ARGS(db_int(MAX_REPORTED_WATCHES)), err);
    if (rows == NULL)
        return false;
    census->reported_count = rows_count(rows);
    census->watches = ARENA_ARRAY(&census->arena, WatchHealth, census->reported_count);
    for (size_t i = 0; i < census->reported_count; i++)
        census->watches[i] = (WatchHealth){
            .id = rows_int(rows, i, "id"),
            .tenant = rows_copy(rows, i, "tenant", &census->arena),
            .lag_ms = rows_int(rows, i, "lag_ms"),
            .waiting = rows_int(rows, i, "waiting"),
            .is_failing = rows_bool(rows, i, "is_failing"),
        };
    rows_free(rows);
    return true;
}

bool census_take(Db *db, Census *census, Error *err)
{
    *census = (Census){0};
    return count_totals(db, census, err)
        && db_each(db, sql_health_outcomes, NULL, add_outcome, census, err)
        && load_watches(db, census, err);
}

void census_free(Census *census)
{
    arena_free(&census->arena);
    *census = (Census){0};
}

bool db_revive(Db **db, const char *conninfo, Error *err)
{
    if (*db != NULL && !db_in_transaction(*db) && db_run_script(*db, "SELECT", err))
        return true;
    db_close(*db);
    *db = db_connect(conninfo, err);
    return *db != NULL;
}
