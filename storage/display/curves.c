#include "storage/display/curves.h"

#include "storage/display/curve_rows.h"
#include "storage/sql/curves.sql.h"

#include <inttypes.h>
#include <math.h>

enum {
    MAX_NAMES = 200,
    MAX_RANKS = 16384,
    MAX_LOGS = 20000,
    LEADING_VALUES = 2000000,
    SPREAD_VALUES = 50000, /* what the logs that do not lead may add */
    SPREAD_LOGS = 64,
    OUTLYING_LOGS = 8,
    OUTLYING_VALUES = 200000,
};

typedef LIST(uint32_t) Places;

typedef struct {
    Db *db;
    CurveChoice choice;
    Arena *arena;
    Samples *samples;
    Places leading, spread, others; /* every log is in one of them */
} Loading;

bool curve_menu_load(Db *db, int64_t job_id, Arena *arena, CurveMenu *menu, Error *err)
{
    Rows *names = db_query(db, sql_curve_names, DB_ARGS(db_int(job_id), db_int(MAX_NAMES)), err);
    Rows *ranks = names == NULL
        ? NULL
        : db_query(db, sql_curve_ranks, DB_ARGS(db_int(job_id), db_int(MAX_RANKS)), err);
    bool ok = ranks != NULL;
    if (ok) {
        *menu = (CurveMenu){ARENA_ARRAY(arena, const char *, rows_count(names)), rows_count(names),
                            ARENA_ARRAY(arena, int32_t, rows_count(ranks)), rows_count(ranks)};
        for (size_t i = 0; i < menu->name_count; i++)
            menu->names[i] = rows_copy(names, i, "name", arena);
        for (size_t i = 0; i < menu->rank_count; i++)
            menu->ranks[i] = rows_number(ranks, i, "rank");
    }
    rows_free(names);
    rows_free(ranks);
    return ok;
}

static const int64_t *numbers_of(const char *text, size_t count, Arena *arena)
{
    int64_t *numbers = ARENA_ARRAY(arena, int64_t, count);
    for (size_t i = 0; i < count; i++) {
        char *end;
        numbers[i] = strtoll(text, &end, 10);
        text = end;
    }
    return numbers;
}

static CurveLog log_of(const Rows *rows, size_t i, Arena *arena)
{
    size_t attempts = (size_t)rows_int(rows, i, "attempt_count");
    return (CurveLog){rows_int(rows, i, "id"),
                      rows_copy(rows, i, "path", arena),
                      rows_number(rows, i, "rank"),
                      rows_int(rows, i, "clock_offset_us"),
                      (size_t)rows_int(rows, i, "size"),
                      numbers_of(rows_text(rows, i, "attempt_lines"), attempts, arena),
                      numbers_of(rows_text(rows, i, "attempt_numbers"), attempts, arena),
                      attempts};
}

/* Parts the logs from `first` on, which do not lead, into an even spread and the others. */
static void choose_spread(Loading *loading, size_t first)
{
    const Samples *samples = loading->samples;
    size_t count = samples->log_count - first;
    size_t size = 1;
    for (size_t i = first; i < samples->log_count; i++)
        size += samples->logs[i].size;
    size_t wanted = MIN(MIN(count, SPREAD_LOGS), count * SPREAD_VALUES / size);
    for (size_t i = 0; i < count; i++) {
        bool is_chosen = (i + 1) * wanted / count > i * wanted / count;
        Places *places = is_chosen ? &loading->spread : &loading->others;
        LIST_PUSH(places, (uint32_t)(first + i));
    }
}

static bool list_logs(Loading *loading, Error *err)
{
    CurveChoice choice = loading->choice;
    Rows *rows = db_query(loading->db, sql_curve_logs,
                          DB_ARGS(db_int(choice.job_id), db_text(choice.metric),
                                  db_number(choice.rank), db_int(MAX_LOGS)),
                          err);
    if (rows == NULL)
        return false;
    CurveLog *logs = ARENA_ARRAY(loading->arena, CurveLog, rows_count(rows));
    for (uint32_t i = 0; i < rows_count(rows); i++) {
        logs[i] = log_of(rows, i, loading->arena);
        if (rows_bool(rows, i, "leads"))
            LIST_PUSH(&loading->leading, i);
    }
    loading->samples->logs = logs;
    loading->samples->log_count = rows_count(rows);
    rows_free(rows);
    choose_spread(loading, loading->leading.count);
    return true;
}

static DbArg ids_of(const Loading *loading, const Places *places)
{
    Buffer text = {0};
    for (size_t i = 0; i < places->count; i++)
        buffer_format(&text, "%c%" PRId64, i == 0 ? '{' : ',',
                      loading->samples->logs[places->items[i]].artifact_id);
    const char *array = arena_format(loading->arena, "%.*s}", SLICE_ARGS(buffer_slice(&text)));
    buffer_free(&text);
    return db_text(array);
}

/* If the logs hold more than `budget` values, each gets an equal share of it. */
static bool read_logs(Loading *loading, const Places *places, size_t budget, Error *err)
{
    if (places->count == 0)
        return true;
    Samples *samples = loading->samples;
    size_t size = 0;
    for (size_t i = 0; i < places->count; i++)
        size += samples->logs[places->items[i]].size;
    samples->is_cut |= size > budget;
    samples->read_count += places->count;
    size_t share = size > budget ? budget / places->count : budget;
    CurveReading reading = {samples, places->items, loading->choice.rank};
    return db_each_binary(loading->db, sql_curve_values,
                          DB_ARGS(db_int(loading->choice.job_id), db_text(loading->choice.metric),
                                  ids_of(loading, places), db_int((int64_t)share)),
                          curve_row_add, &reading, err);
}

/* Asks which of the unread logs would widen the chart. */
static Rows *find_outliers(const Loading *loading, Error *err)
{
    double lowest = INFINITY;
    double highest = -INFINITY;
    for (size_t i = 0; i < loading->samples->list.count; i++) {
        double value = loading->samples->list.items[i].value;
        lowest = isfinite(value) ? MIN(lowest, value) : lowest;
        highest = isfinite(value) ? MAX(highest, value) : highest;
    }
    double margin = highest > lowest ? highest / 10 - lowest / 10 : 0;
    return db_query(loading->db, sql_curve_outliers,
                    DB_ARGS(db_int(loading->choice.job_id), db_text(loading->choice.metric),
                            ids_of(loading, &loading->others),
                            db_text(arena_format(loading->arena, "%.17g", lowest - margin)),
                            db_text(arena_format(loading->arena, "%.17g", highest + margin)),
                            db_int(OUTLYING_LOGS)),
                    err);
}

static bool read_outliers(Loading *loading, Error *err)
{
    if (loading->others.count == 0)
        return true;
    Rows *rows = find_outliers(loading, err);
    if (rows == NULL)
        return false;
    Places places = {0};
    size_t size = 0;
    for (size_t row = 0; row < rows_count(rows) && size < SPREAD_VALUES; row++) {
        int64_t id = rows_int(rows, row, "id");
        for (size_t i = 0; i < loading->others.count; i++) {
            const CurveLog *log = &loading->samples->logs[loading->others.items[i]];
            if (log->artifact_id == id) {
                LIST_PUSH(&places, loading->others.items[i]);
                size += log->size;
            }
        }
    }
    rows_free(rows);
    bool ok = read_logs(loading, &places, OUTLYING_VALUES, err);
    free(places.items);
    return ok;
}

bool curve_samples_load(Db *db, CurveChoice choice, Arena *arena, Samples *samples, Error *err)
{
    *samples = (Samples){0};
    Loading loading = {.db = db, .choice = choice, .arena = arena, .samples = samples};
    bool ok = list_logs(&loading, err) && read_logs(&loading, &loading.leading, LEADING_VALUES, err)
        && read_logs(&loading, &loading.spread, OUTLYING_VALUES, err)
        && read_outliers(&loading, err);
    free(loading.leading.items);
    free(loading.spread.items);
    free(loading.others.items);
    return ok;
}
