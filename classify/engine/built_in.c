#include "classify/engine/built_in.h"

#include "base/embedded.h"
#include "classify/engine/cache.h"

#include <inttypes.h>

/* Raise it when the same YAML comes to give other rules, or the encoding below changes. */
#define CACHE_FORMAT 1

extern const EmbeddedFile embedded_rules[];

/* A cached rule is its struct, then the strings that the struct's pointers stood for. The same
 * walk over a rule writes it or reads it. */
typedef struct {
    Buffer *out; /* NULL when reading */
    Slice rest;
    Arena *arena;
    bool is_short; /* the content ended within a rule */
} Codec;

static void code_text(Codec *codec, const char **text)
{
    if (codec->out != NULL) {
        buffer_append(codec->out, (Slice){*text, strlen(*text) + 1});
        return;
    }
    *text = codec->rest.data;
    codec->is_short |= strlen(*text) >= codec->rest.length;
    codec->rest = slice_from(codec->rest, strlen(*text) + 1);
}

static void code_texts(Codec *codec, Texts *texts)
{
    if (codec->out == NULL && texts->count > codec->rest.length) {
        codec->is_short = true;
        return;
    }
    const char **items = ARENA_ARRAY(codec->arena, const char *, texts->count);
    for (size_t i = 0; i < texts->count; i++) {
        if (codec->out != NULL)
            items[i] = texts->items[i];
        code_text(codec, &items[i]);
    }
    texts->items = items;
}

static void code_strings(Codec *codec, Rule *rule)
{
    const char **singles[] = {&rule->id, &rule->source, &rule->file};
    Texts *lists[] = {&rule->patterns, &rule->unless,   &rule->near,
                      &rule->explains, &rule->examples, &rule->counterexamples};
    for (size_t i = 0; i < COUNT(singles); i++)
        code_text(codec, singles[i]);
    for (size_t i = 0; i < COUNT(lists); i++)
        code_texts(codec, lists[i]);
    for (size_t language = 0; language < LANGUAGE_COUNT; language++) {
        if (rule->summary.in[language] != NULL)
            code_text(codec, &rule->summary.in[language]);
        if (rule->advice.in[language] != NULL)
            code_text(codec, &rule->advice.in[language]);
    }
}

static void save(CacheEntry entry, const Definitions *definitions)
{
    Buffer content = {0};
    Arena scratch = {0};
    for (size_t i = 0; i < definitions->count; i++) {
        Definition copy = definitions->items[i];
        copy.places = NULL;
        buffer_append(&content, BYTES_OF(copy));
        code_strings(&(Codec){.out = &content, .arena = &scratch}, &copy.rule);
    }
    cache_write(entry, buffer_slice(&content));
    arena_free(&scratch);
    buffer_free(&content);
}

static bool is_term(const Terms *terms, unsigned value)
{
    return value < (unsigned)terms->count;
}

static bool has_known_terms(const Rule *rule)
{
    return is_term(&category_terms, rule->category) && is_term(&rule_role_terms, rule->role)
        && is_term(&mark_terms, rule->marks) && is_term(&blame_terms, rule->blame)
        && is_term(&action_terms, rule->action) && is_term(&confidence_terms, rule->confidence);
}

bool built_in_decode(Slice content, Arena *arena, Definitions *out)
{
    Codec codec = {.rest = {arena_copy(arena, content), content.length}, .arena = arena};
    bool ok = true;
    while (ok && codec.rest.length >= sizeof(Definition)) {
        Definition definition;
        memcpy(&definition, codec.rest.data, sizeof definition);
        definition.places = NULL;
        codec.rest = slice_from(codec.rest, sizeof definition);
        code_strings(&codec, &definition.rule);
        LIST_PUSH(out, definition);
        ok = !codec.is_short && has_known_terms(&definition.rule);
    }
    if (!ok || codec.rest.length > 0)
        out->count = 0;
    return out->count > 0;
}

static bool load(CacheEntry entry, Arena *arena, Definitions *out)
{
    Buffer storage = {0};
    Slice content;
    bool is_cached = cache_read(entry, &storage, &content) && built_in_decode(content, arena, out);
    buffer_free(&storage);
    return is_cached;
}

static uint64_t cache_key(void)
{
    const Terms *numbered[] = {&category_terms, &rule_role_terms,  &mark_terms,    &blame_terms,
                               &action_terms,   &confidence_terms, &language_terms};
    Buffer key = {0};
    buffer_format(&key, "%d %zu", CACHE_FORMAT, sizeof(Definition));
    for (size_t i = 0; i < COUNT(numbered); i++)
        for (int value = 0; value < numbered[i]->count; value++)
            buffer_format(&key, " %s", numbered[i]->names[value]);
    for (const EmbeddedFile *file = embedded_rules; file->name != NULL; file++)
        buffer_format(&key, " %s %" PRIx64, file->name, slice_hash(embedded_content(file)));
    uint64_t hash = slice_hash(buffer_slice(&key));
    buffer_free(&key);
    return hash;
}

bool built_in_read(const char *cache_folder, Arena *arena, Definitions *out, Error *err)
{
    CacheEntry entry = {cache_folder, "rules", cache_key()};
    if (load(entry, arena, out))
        return true;
    for (const EmbeddedFile *file = embedded_rules; file->name != NULL; file++)
        if (slice_ends_with(slice_of(file->name), ".yaml")
            && !rule_file_read(file->name, embedded_content(file), arena, out, err))
            return false;
    for (size_t i = 0; i < out->count; i++)
        out->items[i].is_built_in = true;
    save(entry, out);
    return true;
}
