#include "obs/archive/unpack.h"

#include "obs/archive/packing.h"
#include "obs/archive/stream.h"
#include "obs/spool.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

#define HEAD_BYTES (64 * KIB)
#define FREE_EXPANSION_BYTES (256 * MIB)

enum {
    MAX_LAYERS = 8,
    MAX_MEMBERS = 100000,
    MAX_EXPANSION_RATIO = 500,
};

typedef struct Walk Walk;

typedef struct {
    Walk *walk;
    size_t bytes; /* that all streams at this depth have produced */
} Layer;

struct Walk {
    const MemberVisitor *visitor;
    const char *spool_folder;
    Stream *object;
    Layer layers[MAX_LAYERS + 1];
    size_t members;
    Map paths;
    locale_t utf8;
    Error fatal; /* what ended the whole walk; else ERROR_NONE */
};

bool unpack_recognises(Slice head)
{
    return packing_of(head) != PACKING_NONE;
}

/* A fault in fetching is never blamed on a member: the caller may try again. */
static bool can_go_on(Walk *walk)
{
    if (walk->fatal.kind == ERROR_NONE && walk->object->fault.kind != ERROR_NONE)
        walk->fatal = walk->object->fault;
    return walk->fatal.kind == ERROR_NONE;
}

/* The allowance grows with the bytes read so far, so a bomb is stopped near its start. */
static bool count_bytes(void *context, size_t length)
{
    Layer *layer = context;
    Walk *walk = layer->walk;
    layer->bytes += length;
    size_t packed = MIN(walk->layers[0].bytes, (size_t)stream_object_size(walk->object));
    if (layer->bytes > FREE_EXPANSION_BYTES + packed * MAX_EXPANSION_RATIO)
        error_set(&walk->fatal, ERROR_INVALID,
                  "the archive expands past the limit of %zu MiB plus %d times its size; if it is "
                  "genuine, unpack it and ingest the folder",
                  FREE_EXPANSION_BYTES / MIB, MAX_EXPANSION_RATIO);
    return walk->fatal.kind == ERROR_NONE;
}

static void visit(Walk *walk, const Member *member)
{
    Error err = {0};
    if (can_go_on(walk) && !walk->visitor->visit(walk->visitor->context, member, &err))
        walk->fatal = err;
}

/* A fault of the outermost archive is the walk's; that of a member is its own. */
static void report(Walk *walk, const char *path, const Error *problem)
{
    if (path[0] != '\0')
        visit(walk, &(Member){.path = path, .size = UNKNOWN_SIZE, .problem = problem});
    else if (can_go_on(walk))
        walk->fatal = *problem;
}

static Source *spool_rest(Walk *walk, Stream *stream, const char *path, int64_t *size)
{
    Source *spool = spool_new(path, walk->spool_folder);
    *size = 0;
    for (Slice bytes; (bytes = stream_next(stream)).length > 0; *size += (int64_t)bytes.length)
        if (!spool_append(spool, bytes, &walk->fatal))
            break;
    return spool;
}

static void visit_file(Walk *walk, Stream *stream, Slice head, Member member)
{
    const Error *fault = stream_fault(stream);
    if (head.length == 0 && fault != NULL) {
        report(walk, member.path, fault);
        return;
    }
    if (walk->visitor->wants(walk->visitor->context, member.path, head)) {
        member.content = spool_rest(walk, stream, member.path, &member.size);
        /* A member that ended well is whole, even if read-ahead has met a fault after it. */
        member.problem = stream->fault.kind != ERROR_NONE ? stream_fault(stream) : NULL;
    }
    visit(walk, &member);
    source_free(member.content);
}

static void walk_stream(Walk *walk, Stream *stream, Member member, int depth);

static void walk_entry(Walk *walk, Stream *below, struct archive *archive,
                       struct archive_entry *entry, const char *parent, int depth)
{
    const char *name = archive_entry_pathname(entry);
    name = name != NULL ? name : "";
    const char *linked = archive_entry_hardlink(entry);
    if ((archive_entry_filetype(entry) != AE_IFREG && linked == NULL) || packing_is_junk(name))
        return;
    char *path = packing_member_path(&walk->paths, parent, name);
    Error problem;
    if (linked != NULL) {
        error_set(&problem, ERROR_INVALID, "a hard link to %s, which holds the text", linked);
        report(walk, path, &problem);
    } else if (archive_entry_is_encrypted(entry)) {
        error_set(
            &problem, ERROR_DENIED,
            "the file is encrypted; unpack the archive with its password and ingest the folder");
        report(walk, path, &problem);
    } else {
        int64_t size = archive_entry_size_is_set(entry) ? archive_entry_size(entry) : UNKNOWN_SIZE;
        walk_stream(walk, stream_of_entry(below, archive), (Member){.path = path, .size = size},
                    depth + 1);
    }
    free(path);
}

/* libarchive converts names to the thread's locale, and drops those that do not fit. */
static int next_header(Walk *walk, struct archive *archive, struct archive_entry **entry)
{
    locale_t before = uselocale(walk->utf8);
    int status = archive_read_next_header(archive, entry);
    uselocale(before);
    return status;
}

static void walk_archive(Walk *walk, Stream *stream, Packing packing, const char *path, int depth)
{
    struct archive *archive = archive_read_new();
    (packing == PACKING_ZIP ? archive_read_support_format_zip
                            : archive_read_support_format_tar)(archive);
    archive_read_set_format_option(archive, NULL, "mac-ext", NULL);
    /* Reading past a tar's end mark finds a second tar, and reaches the compressor's checksum. */
    archive_read_set_format_option(archive, NULL, "read_concatenated_archives", "1");
    int status = stream_open_archive(stream, archive) ? ARCHIVE_OK : ARCHIVE_FATAL;
    while (status >= ARCHIVE_WARN && can_go_on(walk)) {
        struct archive_entry *entry = NULL;
        status = next_header(walk, archive, &entry);
        if (status == ARCHIVE_EOF || status < ARCHIVE_WARN || status == ARCHIVE_RETRY)
            break;
        if (++walk->members > MAX_MEMBERS)
            error_set(&walk->fatal, ERROR_INVALID,
                      "the archive has more than the limit of %d members", MAX_MEMBERS);
        else
            walk_entry(walk, stream, archive, entry, path, depth);
    }
    Error broken;
    stream_archive_fault(archive, &broken);
    if (stream->fault.kind != ERROR_NONE)
        report(walk, path, stream_fault(stream));
    else if (status != ARCHIVE_EOF)
        report(walk, path, &broken);
    archive_read_free(archive);
}

/* A zip's directory is at its end, so one inside another file is set down first. */
static void walk_inner_zip(Walk *walk, Stream *stream, const char *path, int depth)
{
    int64_t size = 0;
    Source *spool = spool_rest(walk, stream, path, &size);
    Stream *seekable = stream_of_object(spool, NULL, "");
    stream_peek(seekable, 1);
    walk_archive(walk, seekable, PACKING_ZIP, path, depth);
    stream_free(seekable);
    source_free(spool);
}

static void walk_layer(Walk *walk, Stream *stream, Member member, int depth)
{
    stream->meter = count_bytes;
    stream->meter_context = &walk->layers[depth];
    Slice head = slice_head(stream_peek(stream, HEAD_BYTES), HEAD_BYTES);
    Packing packing = packing_of(head);
    Member inner = {.path = member.path, .size = UNKNOWN_SIZE};
    if (!can_go_on(walk))
        return;
    if (packing == PACKING_NONE) {
        visit_file(walk, stream, head, member);
    } else if (depth == MAX_LAYERS) {
        Error problem;
        error_set(&problem, ERROR_INVALID, "archives are nested past the limit of %d layers",
                  MAX_LAYERS);
        report(walk, member.path, &problem);
    } else if (packing == PACKING_GZIP) {
        walk_stream(walk, stream_gunzip(stream), inner, depth + 1);
    } else if (packing == PACKING_COMPRESSED) {
        walk_stream(walk, stream_decompress(stream), inner, depth + 1);
    } else if (packing == PACKING_ZIP && stream->seek == NULL) {
        walk_inner_zip(walk, stream, member.path, depth);
    } else {
        walk_archive(walk, stream, packing, member.path, depth);
    }
}

/* Walks the stream and frees it. */
static void walk_stream(Walk *walk, Stream *stream, Member member, int depth)
{
    walk_layer(walk, stream, member, depth);
    stream_free(stream);
}

bool unpack_walk(Source *source, Fetcher *fetcher, const char *key, const char *spool_folder,
                 const MemberVisitor *visitor, Error *err)
{
    Walk walk = {
        .visitor = visitor,
        .spool_folder = spool_folder,
        .object = stream_of_object(source, fetcher, key),
        .utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL),
    };
    for (size_t i = 0; i < COUNT(walk.layers); i++)
        walk.layers[i].walk = &walk;
    walk_layer(&walk, walk.object, (Member){.path = "", .size = UNKNOWN_SIZE}, 0);
    bool ok = can_go_on(&walk);
    if (!ok)
        *err = walk.fatal;
    stream_free(walk.object);
    map_free(&walk.paths);
    if (walk.utf8 != NULL)
        freelocale(walk.utf8);
    return ok;
}
