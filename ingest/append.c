#include "ingest/append.h"

#include "base/text.h"
#include "ingest/overlap.h"
#include "ingest/relay.h"
#include "storage/segments.h"

#include <inttypes.h>
#include <stdio.h>

static bool load_position(const Reading *reading, const StoredFile *file, Arena *arena,
                          ScanPosition *position, Error *err)
{
    const Cursor *cursor = &file->cursor;
    LineHead before = {LEVEL_NONE, NO_NUMBER, NULL};
    if (cursor->restart_line > 1
        && !segment_read_head(reading->worker->db, file->job_id, file->artifact.id,
                              cursor->restart_line - 1, arena, &before, err))
        return false;

    bool is_at_start = cursor->restart_line == 1;
    *position = (ScanPosition){
        .next_line = cursor->restart_line,
        .parse = {file->artifact.kind, cursor->restart_time, reading->info.modified, before.level,
                  before.pid, ""},
        .first_time = cursor->restart_time == NO_TIME ? NO_TIME : file->artifact.first_time,
        .zone_minutes = is_at_start ? NO_NUMBER : file->artifact.zone_minutes,
    };
    snprintf(position->parse.module, sizeof position->parse.module, "%.*s",
             SLICE_ARGS(slice_of(before.module)));
    return true;
}

static void resume(const Reading *reading, const StoredFile *file, const ScanPosition *position)
{
    Worker *worker = reading->worker;
    worker_start(worker, position, encoding_detect(buffer_slice(&reading->head)),
                 file->cursor.restart_offset == 0);
    if (file->artifact.id != 0)
        batch_replace_from(worker->batch, file->cursor.restart_line);
}

static void advance_cursor(const Reading *reading, const Overlap *overlap, int64_t shortened_before,
                           StoredFile *file)
{
    Worker *worker = reading->worker;
    Cursor cursor = {
        .restart_offset = overlap->offset - splitter_pending(worker->splitter),
        .head_hash = reading_head_hash(reading, overlap->offset),
        .tail_hash = overlap_hash(overlap),
        .shortened_lines = shortened_before + splitter_shortened(worker->splitter),
        .object_size = UNKNOWN_SIZE,
    };
    scan_position_note(scanner_flush(worker->scanner), cursor, overlap->offset, file);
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
    ScanPosition position;
    if (!load_position(reading, file, arena, &position, err)
        || !relay_run(reading, file, &position, err))
        return false;
    resume(reading, file, &position);

    Worker *worker = reading->worker;
    Overlap overlap = overlap_at_cursor(file);
    int64_t start = overlap.offset;
    int64_t shortened_before = file->cursor.shortened_lines;
    bool ok = true;
    for (bool is_last = false; ok && !is_last;) {
        /* An archive's file could not be resumed without unpacking it again. */
        if (ending.container == NULL && worker->byte_limit > 0
            && file->cursor.restart_offset - start >= worker->byte_limit) {
            worker->has_more = true;
            break;
        }
        Slice fresh = SLICE("");
        if (!overlap_fetch(&overlap, reading, &fresh, err)) {
            ok = false;
            break;
        }
        overlap_advance(&overlap, fresh);
        is_last = fresh.length < RANGE_BYTES || overlap.offset == reading->info.size;
        splitter_feed(worker->splitter, fresh);
        advance_cursor(reading, &overlap, shortened_before, file);
        if (is_last) {
            /* An unfinished last line is stored past the cursor, and replaced if the file grows. */
            splitter_flush(worker->splitter);
            scan_position_describe(scanner_flush(worker->scanner), &file->artifact);
            append_finish(reading, file, ending, arena);
        }
        ok = worker_store(worker, file, err);
        if (worker->advanced != NULL)
            worker->advanced(worker->context, (int64_t)fresh.length);
    }
    overlap_free(&overlap);
    return ok;
}
