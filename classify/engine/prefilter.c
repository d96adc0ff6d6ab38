#include "classify/engine/prefilter.h"

#include "classify/engine/word_search.h"

/* A Choice and a Branch, with words for their literals. */
typedef struct {
    unsigned *words;
    size_t count;
} Options;

typedef struct Demand {
    unsigned pattern;
    Options choices[MAX_CHOICES]; /* once compiled, the first is the one that summons it */
    size_t count;
} Demand;

typedef struct Summons {
    const Demand *demand;
    struct Summons *next;
} Summons;

static Word *word_for(Prefilter *prefilter, Slice text, bool ignores_case)
{
    Map *known = &prefilter->words_by_text[ignores_case];
    Word *word = map_get(known, text);
    if (word == NULL) {
        word = ARENA_ARRAY(&prefilter->arena, Word, 1);
        *word = (Word){text, (unsigned)prefilter->words.count, ignores_case, 0, NULL};
        map_put(known, text, word);
        LIST_PUSH(&prefilter->words, word);
    }
    word->uses++;
    return word;
}

static Options options_for(Prefilter *prefilter, Choice choice, bool ignores_case)
{
    size_t count = 0;
    for (const Literal *literal = choice.first; literal != NULL; literal = literal->next)
        count++;
    Options options = {ARENA_ARRAY(&prefilter->arena, unsigned, count), 0};
    for (const Literal *literal = choice.first; literal != NULL; literal = literal->next)
        options.words[options.count++] = word_for(prefilter, literal->text, ignores_case)->id;
    return options;
}

void prefilter_add(Prefilter *prefilter, unsigned pattern, Literals literals)
{
    if (literals.first == NULL)
        LIST_PUSH(&prefilter->unfiltered, pattern);
    for (const Branch *branch = literals.first; branch != NULL; branch = branch->next) {
        Demand *demand = ARENA_ARRAY(&prefilter->arena, Demand, 1);
        *demand = (Demand){.pattern = pattern, .count = branch->count};
        for (size_t i = 0; i < branch->count; i++)
            demand->choices[i] = options_for(prefilter, branch->choices[i], literals.ignores_case);
        LIST_PUSH(&prefilter->demands, demand);
    }
}

/* A word that many patterns use, such as "error", is one that many lines hold. */
static unsigned commonness(const Prefilter *prefilter, Options options)
{
    unsigned most = 0;
    for (size_t i = 0; i < options.count; i++)
        most = MAX(most, prefilter->words.items[options.words[i]]->uses);
    return most;
}

static void file_under_rarest_choice(Prefilter *prefilter, Demand *demand)
{
    for (size_t i = 1; i < demand->count; i++) {
        Options other = demand->choices[i];
        if (commonness(prefilter, other) < commonness(prefilter, demand->choices[0])) {
            demand->choices[i] = demand->choices[0];
            demand->choices[0] = other;
        }
    }
    for (size_t i = 0; i < demand->choices[0].count; i++) {
        Word *word = prefilter->words.items[demand->choices[0].words[i]];
        Summons *summons = ARENA_ARRAY(&prefilter->arena, Summons, 1);
        *summons = (Summons){demand, word->summons};
        word->summons = summons;
    }
}

static bool holds_one_of(WordSet line, Options options)
{
    for (size_t i = 0; i < options.count; i++)
        if (line.stamps[options.words[i]] == line.stamp)
            return true;
    return false;
}

static void insert_once(Ids *ids, unsigned id)
{
    size_t at = ids->count;
    while (at > 0 && ids->items[at - 1] > id)
        at--;
    if (at > 0 && ids->items[at - 1] == id)
        return;
    LIST_PUSH(ids, id);
    for (size_t i = ids->count - 1; i > at; i--)
        ids->items[i] = ids->items[i - 1];
    ids->items[at] = id;
}

void prefilter_summon(const Prefilter *prefilter, unsigned word, WordSet line, Ids *patterns)
{
    for (const Summons *at = prefilter->words.items[word]->summons; at != NULL; at = at->next) {
        size_t met = 1;
        while (met < at->demand->count && holds_one_of(line, at->demand->choices[met]))
            met++;
        if (met == at->demand->count)
            insert_once(patterns, at->demand->pattern);
    }
}

bool prefilter_compile(Prefilter *prefilter, const char *cache_folder, const char *name, Error *err)
{
    if (prefilter->words.count == 0)
        return true;
    for (size_t i = 0; i < prefilter->demands.count; i++)
        file_under_rarest_choice(prefilter, prefilter->demands.items[i]);
    prefilter->database =
        word_search_new(prefilter->words.items, prefilter->words.count, cache_folder, name, err);
    return prefilter->database != NULL;
}

void prefilter_release(Prefilter *prefilter)
{
    free(prefilter->words.items);
    map_free(&prefilter->words_by_text[false]);
    map_free(&prefilter->words_by_text[true]);
    free(prefilter->demands.items);
    free(prefilter->unfiltered.items);
    hs_free_database(prefilter->database);
    arena_free(&prefilter->arena);
}

/* With a valid database, these two fail only for lack of memory. */
void prefilter_fit_scratch(const Prefilter *prefilter, hs_scratch_t **scratch)
{
    if (prefilter->database != NULL && hs_alloc_scratch(prefilter->database, scratch) != HS_SUCCESS)
        abort();
}

void prefilter_scan(const Prefilter *prefilter, Slice text, hs_scratch_t *scratch,
                    match_event_handler on_word, void *context)
{
    if (prefilter->database != NULL && text.length >= MIN_LITERAL_BYTES
        && hs_scan(prefilter->database, text.data, (unsigned)text.length, 0, scratch, on_word,
                   context)
            != HS_SUCCESS)
        abort();
}
