#include "ingest/append.h"

#include "base/text.h"
#include "storage/segments.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    Reading *reading;
    StoredFile *file;
    int64_t offset;           /* of the next byte */
    int64_t shortened_before; /* in earlier passes */
    Buffer tail;              /* the last bytes before `offset` */
} Pass;

static bool resume_scanner(Pass *pass, Arena *arena, Error *err)
{
    const StoredFile *file = pass->file;
    const Cursor *cursor = &file->cursor;
    Worker *worker = pass->reading->worker;
    LineHead before = {LEVEL_NONE, NO_NUMBER, NULL};
    if (cursor->restart_line > 1
        && !segment_read_head(worker->db, file->job_id, file->artifact.id, cursor->restart_line - 1,
                              arena, &before, err))
        return false;

    bool is_at_start = cursor->restart_line == 1;
    ScanPosition position = {
        .next_line = cursor->restart_line,
        .parse = {file->artifact.kind, cursor->restart_time, pass->reading->info.modified,
                  before.level, before.pid, ""},
        .first_time = cursor->restart_time == NO_TIME ? NO_TIME : file->artifact.first_time,
        .zone_minutes = is_at_start ? NO_NUMBER : file->artifact.zone_minutes,
    };
    snprintf(position.parse.module, sizeof position.parse.module, "%.*s",
             SLICE_ARGS(slice_of(before.module)));
    scanner_start(worker->scanner, &position);
    splitter_start(worker->splitter, encoding_detect(buffer_slice(&pass->reading->head)),
                   cursor->restart_offset == 0);
    batch_clear(worker->batch);
    if (file->artifact.id != 0)
        batch_replace_from(worker->batch, cursor->restart_line);
    return true;
}

static void keep_tail(Buffer *tail, Slice bytes)
{
    buffer_append(tail, slice_tail(bytes, OVERLAP_BYTES));
    buffer_drop_front(tail, tail->length - MIN(tail->length, OVERLAP_BYTES));
}

/* Each range starts with bytes that are known, so that an overwrite between two ranges cannot
 * splice two objects. The first is checked against the cursor, and the rest against the last. */
static bool fetch_next(Pass *pass, Slice *fresh, bool *is_last, Error *err)
{
    size_t overlap = MIN((size_t)pass->offset, OVERLAP_BYTES);
    int64_t start = pass->offset - (int64_t)overlap;
    Slice bytes;
    if (!reading_fetch(pass->reading, start, overlap + RANGE_BYTES, &bytes, err))
        return false;

    size_t known_end = (size_t)(pass->file->artifact.bytes - start);
    bool is_intact = bytes.length >= overlap;
    if (pass->tail.length > 0)
        is_intact = slice_equal(slice_head(bytes, overlap), buffer_slice(&pass->tail));
    else if (pass->file->artifact.bytes > 0 && known_end <= overlap + RANGE_BYTES)
        is_intact = slice_hash(slice_tail(slice_head(bytes, known_end), OVERLAP_BYTES))
            == pass->file->cursor.tail_hash;
    if (!is_intact)
        return error_set(err, ERROR_CHANGED, "the file was replaced while it was being read");

    buffer_clear(&pass->tail);
    keep_tail(&pass->tail, bytes);
    *fresh = slice_from(bytes, overlap);
    pass->offset += (int64_t)fresh->length;
    *is_last = fresh->length < RANGE_BYTES || pass->offset == pass->reading->info.size;
    return true;
}

static void note_content(Artifact *artifact, const ScanPosition *position)
{
    artifact->lines = position->next_line - 1;
    artifact->first_time = position->first_time;
    artifact->last_time = position->parse.last_time;
    artifact->zone_minutes = position->zone_minutes;
}

static void advance_cursor(Pass *pass)
{
    Worker *worker = pass->reading->worker;
    StoredFile *file = pass->file;
    const ScanPosition *position = scanner_flush(worker->scanner);
    note_content(&file->artifact, position);
    file->artifact.bytes = pass->offset;
    file->artifact.state = STATE_GROWING;
    file->artifact.detail = NULL;
    file->cursor = (Cursor){
        .version = file->cursor.version,
        .restart_offset = pass->offset - splitter_pending(worker->splitter),
        .restart_line = position->next_line,
        .restart_time = position->parse.last_time,
        .head_hash = reading_head_hash(pass->reading, pass->offset),
        .tail_hash = slice_hash(buffer_slice(&pass->tail)),
        .shortened_lines = pass->shortened_before + splitter_shortened(worker->splitter),
        .object_size = UNKNOWN_SIZE,
    };
}

static const char *describe_oddities(const StoredFile *file, Arena *arena)
{
    bool last_is_long =
        file->artifact.bytes - file->cursor.restart_offset > (int64_t)MAX_LINE_BYTES;
    int64_t shortened = file->cursor.shortened_lines + last_is_long;
    if (shortened > 0) {
        Buffer limit = {0};
        text_append_size(&limit, MAX_LINE_BYTES);
        const char *note =
            arena_format(arena, "%" PRId64 " %s over %s: head and tail are kept", shortened,
                         shortened == 1 ? "line is" : "lines are", buffer_text(&limit));
        buffer_free(&limit);
        return note;
    }
    return file->artifact.bytes == 0 ? "the file is empty" : NULL;
}

void append_finish(const Reading *reading, StoredFile *file, Ending ending, Arena *arena)
{
    const ObjectInfo *info = ending.container != NULL ? ending.container : &reading->info;
    file->cursor.object_size = info->size != UNKNOWN_SIZE ? info->size : file->artifact.bytes;
    file->cursor.object_version = arena_copy_text(arena, info->version);
    file->artifact.state = ending.problem == NULL ? STATE_COMPLETE : STATE_UNREADABLE;
    file->artifact.detail =
        ending.problem == NULL ? describe_oddities(file, arena) : ending.problem->message;
}

bool append_text(Reading *reading, StoredFile *file, Ending ending, Arena *arena, Error *err)
{
    Worker *worker = reading->worker;
    Pass pass = {reading, file, file->cursor.restart_offset, file->cursor.shortened_lines, {0}};
    int64_t start = file->cursor.restart_offset;
    bool ok = resume_scanner(&pass, arena, err);
    for (bool is_last = false; ok && !is_last;) {
        /* An archive's file could not be resumed without unpacking it again. */
        if (ending.container == NULL && worker->byte_limit > 0
            && file->cursor.restart_offset - start >= worker->byte_limit) {
            worker->has_more = true;
            break;
        }
        Slice fresh = SLICE("");
        if (!fetch_next(&pass, &fresh, &is_last, err)) {
            ok = false;
            break;
        }
        splitter_feed(worker->splitter, fresh);
        advance_cursor(&pass);
        if (is_last) {
            /* An unfinished last line is stored past the cursor, and replaced if the file grows. */
            splitter_flush(worker->splitter);
            note_content(&file->artifact, scanner_flush(worker->scanner));
            append_finish(reading, file, ending, arena);
        }
        ok = worker_store(worker, file, err);
        if (worker->advanced != NULL)
            worker->advanced(worker->context, (int64_t)fresh.length);
    }
    buffer_free(&pass.tail);
    return ok;
}
