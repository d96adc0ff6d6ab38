#include "ingest/seams.h"

#include "base/text.h"
#include "parsers/parser.h"
#include "storage/segments.h"

enum {
    LINES_BEFORE = 500, /* the tracebacks of several ranks */
    LINES_AFTER = 5000, /* a launcher's summary, and the next run's start-up */
    MAX_SEAMS_IN_A_JOB = 128,
};

typedef LIST(Match) Matches;

typedef struct {
    Db *db;
    const Catalogue *catalogue;
    int64_t job_id;
    Arena *arena;
    size_t seam_count;
} Search;

/* The step lines on either side of an ending. One that was not found has the line 0. */
typedef struct {
    const Match *ending;
    Match before, after;
    int64_t next_line; /* the first that has not been read */
} Seam;

static bool may_end_run(const Catalogue *catalogue, const Match *match)
{
    const Rule *rule = match->rule == NULL ? NULL : catalogue_find(catalogue, match->rule);
    Mark mark = rule == NULL ? MARK_NONE : rule->marks;
    return match->shape == SHAPE_EXCEPTION || mark == MARK_JOB_EXIT || mark == MARK_RANK_EXIT
        || mark == MARK_STOPPED || mark == MARK_FATAL;
}

/* The line at which the repeats that were left out after this match are over. */
static int64_t gap_end(const Exhibit *exhibit, const Match *match)
{
    for (const Match *next = match + 1; next < exhibit->matches + exhibit->match_count; next++)
        if (next->repeat_key == match->repeat_key)
            return next->line;
    return match->line;
}

static Match step_match(const Record *record, int64_t line, Timestamp time, Arena *arena)
{
    Match match = match_of_record(record, line, time);
    match.text = arena_copy(arena, text_tail(record->plain, MAX_MATCH_TEXT_BYTES));
    return match;
}

static bool is_step(const Record *record)
{
    return record->shape == SHAPE_PROGRESS && record->level < LEVEL_ERROR
        && record->progress != NULL && record->progress->step != NO_STEP;
}

/* Only the two lines that are kept go into the search's arena. */
static void read_lines(Search *search, Seam *seam, ParseContext *context, Slice text)
{
    Arena scratch = {0};
    Match before = {0};
    for (Slice line; seam->after.line == 0 && slice_next(&text, '\n', &line); seam->next_line++) {
        Record record;
        parse_line(context, line, &scratch, &record);
        if (is_step(&record) && seam->next_line > seam->ending->line)
            seam->after = step_match(&record, seam->next_line, context->last_time, search->arena);
        else if (is_step(&record))
            before = step_match(&record, seam->next_line, context->last_time, &scratch);
    }
    if (before.line != 0) {
        seam->before = before;
        seam->before.text = arena_copy_text(search->arena, before.text);
    }
    arena_free(&scratch);
}

static bool read_seam(Search *search, const Artifact *file, Seam *seam, Error *err)
{
    ParseContext context = {file->kind, seam->ending->time, NO_TIME, LEVEL_NONE, NO_NUMBER, ""};
    Buffer text = {0};
    bool ok = true;
    for (int64_t count = 1; ok && count > 0 && seam->after.line == 0
         && seam->next_line <= seam->ending->line + LINES_AFTER;) {
        buffer_clear(&text);
        ok =
            segment_read(search->db, search->job_id, file->id, seam->next_line, &text, &count, err);
        read_lines(search, seam, &context, buffer_slice(&text));
    }
    buffer_free(&text);
    return ok;
}

static bool find_steps(Search *search, const Exhibit *exhibit, Matches *steps, Error *err)
{
    int64_t thinned_until = 0;
    int64_t unread = 1;
    for (size_t i = 0; i < exhibit->match_count && search->seam_count < MAX_SEAMS_IN_A_JOB; i++) {
        const Match *match = &exhibit->matches[i];
        if (match->shape == SHAPE_PROGRESS && match->count > 1) {
            int64_t end = gap_end(exhibit, match);
            thinned_until = MAX(thinned_until, end);
        }
        if (match->line < unread || match->line >= thinned_until
            || !may_end_run(search->catalogue, match))
            continue;
        Seam seam = {.ending = match, .next_line = MAX(match->line - LINES_BEFORE, unread)};
        if (!read_seam(search, &exhibit->artifact, &seam, err))
            return false;
        search->seam_count++;
        unread = seam.next_line;
        if (seam.before.line != 0)
            LIST_PUSH(steps, seam.before);
        if (seam.after.line != 0)
            LIST_PUSH(steps, seam.after);
    }
    return true;
}

/* Both are sorted by line. A line that is a match already stays as it is. */
static void merge(Exhibit *exhibit, const Matches *steps, Arena *arena)
{
    Match *all = ARENA_ARRAY(arena, Match, exhibit->match_count + steps->count);
    size_t count = 0;
    size_t step = 0;
    for (size_t i = 0; i < exhibit->match_count; i++) {
        const Match *match = &exhibit->matches[i];
        for (; step < steps->count && steps->items[step].line <= match->line; step++)
            if (steps->items[step].line < match->line)
                all[count++] = steps->items[step];
        all[count++] = *match;
    }
    exhibit->matches = all;
    exhibit->match_count = count;
}

bool seams_restore(Db *db, const Catalogue *catalogue, int64_t job_id, Exhibit *exhibits,
                   size_t count, Arena *arena, Error *err)
{
    Search search = {db, catalogue, job_id, arena, 0};
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        Matches steps = {0};
        ok = find_steps(&search, &exhibits[i], &steps, err);
        if (steps.count > 0)
            merge(&exhibits[i], &steps, arena);
        free(steps.items);
    }
    return ok;
}
