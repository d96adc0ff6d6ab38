#include "classify/engine/word_search.h"

#include "classify/engine/cache.h"

static uint64_t cache_key(Word *const *words, size_t count)
{
    hs_platform_info_t cpu = {0};
    hs_populate_platform(&cpu);
    Buffer key = {0};
    buffer_format(&key, "%s %u %llu\n", hs_version(), cpu.tune, cpu.cpu_features);
    for (size_t i = 0; i < count; i++) {
        buffer_append(&key, words[i]->text);
        buffer_append_char(&key, '\0');
        buffer_append_char(&key, words[i]->ignores_case ? 'i' : '-');
    }
    uint64_t hash = slice_hash(buffer_slice(&key));
    buffer_free(&key);
    return hash;
}

static hs_database_t *load(CacheEntry entry)
{
    Buffer storage = {0};
    Slice content;
    hs_database_t *database = NULL;
    bool is_loaded = cache_read(entry, &storage, &content)
        && hs_deserialize_database(content.data, content.length, &database) == HS_SUCCESS;
    buffer_free(&storage);
    return is_loaded ? database : NULL;
}

static void save(const hs_database_t *database, CacheEntry entry)
{
    char *bytes = NULL;
    size_t length = 0;
    if (hs_serialize_database(database, &bytes, &length) == HS_SUCCESS)
        cache_write(entry, (Slice){bytes, length});
    free(bytes);
}

static hs_database_t *compile(Word *const *words, size_t count, Error *err)
{
    Arena arena = {0};
    const char **texts = ARENA_ARRAY(&arena, const char *, count);
    size_t *lengths = ARENA_ARRAY(&arena, size_t, count);
    unsigned *flags = ARENA_ARRAY(&arena, unsigned, count);
    unsigned *ids = ARENA_ARRAY(&arena, unsigned, count);
    for (size_t i = 0; i < count; i++) {
        texts[i] = words[i]->text.data;
        lengths[i] = words[i]->text.length;
        flags[i] = words[i]->ignores_case ? HS_FLAG_CASELESS : 0;
        ids[i] = (unsigned)i;
    }
    hs_database_t *database = NULL;
    hs_compile_error_t *reason = NULL;
    if (hs_compile_lit_multi(texts, flags, ids, lengths, (unsigned)count, HS_MODE_BLOCK, NULL,
                             &database, &reason)
        != HS_SUCCESS) {
        error_set(err, ERROR_SYSTEM, "compiling the rules' literals: %s", reason->message);
        hs_free_compile_error(reason);
    }
    arena_free(&arena);
    return database;
}

hs_database_t *word_search_new(Word *const *words, size_t count, const char *cache_folder,
                               const char *name, Error *err)
{
    if (hs_valid_platform() != HS_SUCCESS) {
        error_set(err, ERROR_SYSTEM, "Vectorscan does not support this processor");
        return NULL;
    }
    CacheEntry entry = {cache_folder, name, cache_key(words, count)};
    hs_database_t *database = load(entry);
    if (database == NULL && (database = compile(words, count, err)) != NULL)
        save(database, entry);
    return database;
}
