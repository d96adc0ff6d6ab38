#include "storage/display/profile_tables.h"

#include "storage/sql/profile_tables.sql.h"

enum {
    MOST_OUTLINE_ROWS = 100,
    MOST_TRACE_POINTS = 400,
    MOST_MATRIX_BLOCKS = 32,
    LEAST_MATRIX_BYTES = 1000 * 1000, /* less traffic measures a link's latency, not its speed */
};

static const char *const subjects[] = {"operators", "ai_core",    "ai_cpu",      "host",
                                       "gpu",       "host_calls", "collectives", "links"};
const Terms ranking_subject_terms = {subjects, COUNT(subjects)};

static json_t *query_json(Db *db, const char *sql, const DbArg *args, Error *err)
{
    Rows *rows = db_query(db, sql, args, err);
    if (rows == NULL)
        return NULL;
    json_error_t problem;
    json_t *value = json_loads(rows_text(rows, 0, "value"), 0, &problem);
    rows_free(rows);
    if (value == NULL)
        error_set(err, ERROR_INVALID, "reading a profile's table: %s", problem.text);
    return value;
}

json_t *profile_outline(Db *db, int64_t job_id, Error *err)
{
    return query_json(
        db, sql_profile_outline,
        DB_ARGS(db_int(job_id), db_int(MOST_OUTLINE_ROWS), db_int(LEAST_MATRIX_BYTES)), err);
}

json_t *profile_ranking(Db *db, int64_t job_id, const RankingQuery *query, Error *err)
{
    if (query->subject == RANKING_LINKS)
        return query_json(db, sql_profile_links,
                          DB_ARGS(db_int(job_id), db_number(query->rank), db_text(query->search),
                                  db_text(query->sort), db_bool(query->is_ascending),
                                  db_int(query->limit)),
                          err);
    return query_json(db, sql_profile_ranking,
                      DB_ARGS(db_int(job_id), db_number(query->rank),
                              db_text(subjects[query->subject]), db_bool(query->is_by_name),
                              db_text(query->search), db_text(query->sort),
                              db_bool(query->is_ascending), db_int(query->limit)),
                      err);
}

json_t *profile_trace(Db *db, int64_t job_id, int32_t rank, Error *err)
{
    return query_json(db, sql_profile_trace,
                      DB_ARGS(db_int(job_id), db_number(rank), db_int(MOST_TRACE_POINTS)), err);
}

json_t *profile_matrix(Db *db, int64_t job_id, const char *group, Error *err)
{
    return query_json(db, sql_profile_matrix,
                      DB_ARGS(db_int(job_id), db_text(group), db_int(MOST_MATRIX_BLOCKS),
                              db_int(LEAST_MATRIX_BYTES)),
                      err);
}
