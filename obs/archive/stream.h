/* Bytes pulled in order, through layers: an object, a decompressor, an archive's member. */
#pragma once
#include "obs/source.h"

#define STREAM_CHUNK_BYTES (64 * KIB)

typedef struct Stream Stream;
struct Stream {
    Slice (*produce)(Stream *stream); /* empty at the end; valid until the next call */
    int64_t (*seek)(Stream *stream, int64_t offset, int whence); /* clips; may be NULL */
    void (*release)(Stream *stream);                             /* may be NULL */
    Stream *below; /* where its bytes come from; may be NULL */
    Error fault;   /* why it ended early; else ERROR_NONE */
    Buffer peeked;
    bool replay, ended;
    /* If set, is told each chunk's length, and ends the stream by returning false. */
    bool (*meter)(void *context, size_t length);
    void *meter_context;
};

Slice stream_next(Stream *stream);
Slice stream_peek(Stream *stream, size_t length); /* before the first stream_next */
const Error *stream_fault(const Stream *stream);  /* the deepest one, or NULL */
void stream_free(Stream *stream);                 /* not the one below */

/* Seekable. Every range is pinned to the state that the first one found. */
ALLOCATES Stream *stream_of_object(Source *source, Fetcher *fetcher, const char *key);
int64_t stream_object_size(const Stream *stream); /* known after the first read */

ALLOCATES Stream *stream_gunzip(Stream *below);
ALLOCATES Stream *stream_decompress(Stream *below); /* zstd, xz or bzip2 */

/* For libarchive's readers. */
struct archive;
MUST_USE bool stream_open_archive(Stream *below, struct archive *archive);
ALLOCATES Stream *stream_of_entry(Stream *below, struct archive *archive);
bool stream_archive_fault(struct archive *archive, Error *err); /* returns false */
