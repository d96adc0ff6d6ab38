#include "obs/archive/packing.h"

#include "base/text.h"
#include "obs/charset.h"

#define MAX_NAME_BYTES KIB

typedef struct {
    size_t offset;
    const char *bytes;
    size_t length;
    Packing packing;
} Magic;

#define MAGIC(offset, literal, packing)                     \
    {                                                       \
        (offset), (literal), sizeof(literal) - 1, (packing) \
    }

static const Magic magics[] = {
    MAGIC(0, "\x1F\x8B\x08", PACKING_GZIP),
    MAGIC(0, "\x28\xB5\x2F\xFD", PACKING_COMPRESSED),
    MAGIC(0, "\x50\x2A\x4D\x18", PACKING_COMPRESSED), /* pzstd's opening frame */
    MAGIC(0, "\3757zXZ\0", PACKING_COMPRESSED),
    MAGIC(0, "PK\3\4", PACKING_ZIP),
    MAGIC(0, "PK\5\6", PACKING_ZIP),
    MAGIC(257, "ustar\0", PACKING_TAR),
    MAGIC(257, "ustar  \0", PACKING_TAR),
};

static bool is_bzip2(Slice head)
{
    Slice block = slice_from(head, strlen("BZh9"));
    return slice_starts_with(head, "BZh")
        && (slice_starts_with(block, "1AY&SY") || slice_starts_with(block, "\x17rE8P\x90"));
}

/* PyTorch checkpoints, NumPy arrays and Office files are zips, but hold no logs. */
static bool is_zip_document(Slice head)
{
    enum {
        NAME_LENGTH_OFFSET = 26,
        NAME_OFFSET = 30
    };
    if (head.length < NAME_OFFSET)
        return false;
    Slice first = slice_head(slice_from(head, NAME_OFFSET), (uint8_t)head.data[NAME_LENGTH_OFFSET]);
    bool padded_by_torch = slice_starts_with(slice_from(head, NAME_OFFSET + first.length), "FB");
    return (slice_ends_with(first, "/data.pkl") && padded_by_torch) || slice_is(first, "arr_0.npy")
        || slice_is(first, "[Content_Types].xml");
}

Packing packing_of(Slice head)
{
    for (const Magic *magic = magics; magic < magics + COUNT(magics); magic++) {
        Slice found = slice_head(slice_from(head, magic->offset), magic->length);
        if (slice_equal(found, (Slice){magic->bytes, magic->length}))
            return magic->packing == PACKING_ZIP && is_zip_document(head) ? PACKING_NONE
                                                                          : magic->packing;
    }
    return is_bzip2(head) ? PACKING_COMPRESSED : PACKING_NONE;
}

bool packing_is_junk(const char *name)
{
    Slice last = slice_after_last(slice_of(name), '/');
    return strstr(name, "__MACOSX/") != NULL || slice_is(last, ".DS_Store")
        || slice_starts_with(last, "._");
}

static void append_safe_parts(Buffer *path, const char *name)
{
    Buffer text = {0};
    charset_append_name(&text, slice_of(name));
    size_t length_before = path->length;
    Slice rest = text_tail(buffer_slice(&text), MAX_NAME_BYTES);
    for (Slice run; slice_next(&rest, '/', &run);)
        for (Slice part; slice_next(&run, '\\', &part);)
            if (part.length > 0 && !slice_is(part, ".") && !slice_is(part, ".."))
                buffer_format(path, "%s%.*s", path->length > 0 ? "/" : "", SLICE_ARGS(part));
    if (path->length == length_before)
        buffer_format(path, "%sunnamed", path->length > 0 ? "/" : "");
    buffer_free(&text);
}

/* Before the extension, which says what kind of file it is. */
static char *numbered(Slice path, size_t number)
{
    Slice name = slice_after_last(path, '/');
    Slice extension = slice_from(name, slice_find(name, "."));
    return memory_format("%.*s~%zu%.*s", (int)(path.length - extension.length), path.data, number,
                         SLICE_ARGS(extension));
}

char *packing_member_path(Map *taken, const char *parent, const char *name)
{
    Buffer wanted = {0};
    buffer_append_text(&wanted, parent);
    append_safe_parts(&wanted, name);
    char *path = slice_copy(buffer_slice(&wanted));
    size_t *uses = map_get(taken, slice_of(path));
    while (uses != NULL && map_get(taken, slice_of(path)) != NULL) {
        free(path);
        path = numbered(buffer_slice(&wanted), ++*uses);
    }
    uses = ARENA_ARRAY(&taken->keys, size_t, 1);
    *uses = 1;
    map_put(taken, slice_of(path), uses);
    buffer_free(&wanted);
    return path;
}
