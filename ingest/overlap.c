#include "ingest/overlap.h"

Overlap overlap_at_cursor(const StoredFile *file)
{
    return (Overlap){
        file->cursor.restart_offset, {0}, file->artifact.bytes, file->cursor.tail_hash};
}

void overlap_free(Overlap *overlap)
{
    buffer_free(&overlap->tail);
}

bool overlap_fetch(Overlap *overlap, Reading *reading, Slice *fresh, Error *err)
{
    size_t known = MIN((size_t)overlap->offset, OVERLAP_BYTES);
    int64_t start = overlap->offset - (int64_t)known;
    Slice bytes;
    if (!reading_fetch(reading, start, known + RANGE_BYTES, &bytes, err))
        return false;

    size_t stored_end = (size_t)(overlap->stored_bytes - start);
    bool is_intact = bytes.length >= known;
    if (overlap->tail.length > 0)
        is_intact = slice_equal(slice_head(bytes, known), buffer_slice(&overlap->tail));
    else if (overlap->stored_bytes > 0 && stored_end <= known + RANGE_BYTES)
        is_intact = slice_hash(slice_tail(slice_head(bytes, stored_end), OVERLAP_BYTES))
            == overlap->stored_hash;
    if (!is_intact)
        return object_changed(err);

    buffer_clear(&overlap->tail);
    buffer_append(&overlap->tail, slice_head(bytes, known));
    *fresh = slice_from(bytes, known);
    return true;
}

void overlap_advance(Overlap *overlap, Slice taken)
{
    Buffer *tail = &overlap->tail;
    buffer_append(tail, slice_tail(taken, OVERLAP_BYTES));
    if (tail->length > OVERLAP_BYTES)
        buffer_drop_front(tail, tail->length - OVERLAP_BYTES);
    overlap->offset += (int64_t)taken.length;
}

uint64_t overlap_hash(const Overlap *overlap)
{
    return slice_hash(buffer_slice(&overlap->tail));
}
