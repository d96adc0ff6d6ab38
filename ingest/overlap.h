/* Reads an object range by range. Each range starts with bytes that are known, so that an
 * overwrite between two cannot splice two objects. */
#pragma once
#include "ingest/reading.h"

typedef struct {
    int64_t offset;       /* of the next byte */
    Buffer tail;          /* the last bytes before it; empty before the first range */
    int64_t stored_bytes; /* the first range is checked against these two, from the cursor */
    uint64_t stored_hash;
} Overlap;

Overlap overlap_at_cursor(const StoredFile *file);
void overlap_free(Overlap *overlap);

/* Up to RANGE_BYTES from the offset, in the worker's buffer. A replaced file is ERROR_CHANGED. */
MUST_USE bool overlap_fetch(Overlap *overlap, Reading *reading, Slice *fresh, Error *err);

/* Moves past `taken`: what was just fetched, or its start. */
void overlap_advance(Overlap *overlap, Slice taken);

uint64_t overlap_hash(const Overlap *overlap); /* for a cursor at the offset */
