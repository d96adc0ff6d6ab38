#include "obs/memo.h"

enum {
    ENTRY_OVERHEAD_BYTES = 96 /* a map's slots and an arena's padding */
};

typedef struct {
    size_t length;
    char bytes[];
} Value;

/* A value lives in its map's arena, so a replaced one counts until the generation goes. */
static void store(Memo *memo, Slice key, Slice bytes)
{
    size_t cost = key.length + bytes.length + ENTRY_OVERHEAD_BYTES;
    if (memo->newer_bytes + cost > memo->generation_bytes) {
        map_free(&memo->older);
        memo->older = memo->newer;
        memo->newer = (Map){0};
        memo->newer_bytes = 0;
    }
    Value *value = arena_zeroed(&memo->newer.keys, 1, sizeof *value + bytes.length);
    value->length = bytes.length;
    if (bytes.length > 0)
        memcpy(value->bytes, bytes.data, bytes.length);
    map_put(&memo->newer, key, value);
    memo->newer_bytes += cost;
}

bool memo_get(Memo *memo, const char *key, Buffer *out)
{
    size_t start = out->length;
    pthread_mutex_lock(&memo->lock);
    const Value *newer = map_get(&memo->newer, slice_of(key));
    const Value *value = newer != NULL ? newer : map_get(&memo->older, slice_of(key));
    bool found = value != NULL;
    if (found)
        buffer_append(out, (Slice){value->bytes, value->length});
    if (found && newer == NULL)
        store(memo, slice_of(key), slice_from(buffer_slice(out), start));
    pthread_mutex_unlock(&memo->lock);
    return found;
}

void memo_put(Memo *memo, const char *key, Slice value)
{
    pthread_mutex_lock(&memo->lock);
    store(memo, slice_of(key), value);
    pthread_mutex_unlock(&memo->lock);
}
