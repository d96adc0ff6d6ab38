/* The few ways in which a stretch of a pattern can be spelt, such as those of "rank[_ ]table". */
#pragma once
#include "classify/engine/literals.h"

enum {
    MAX_SPELLINGS = 4,
    MAX_SPELLING_BYTES = 40,
};

/* What may stand at one place of a pattern: characters, or nothing. */
typedef struct {
    Slice items[MAX_SPELLINGS];
    size_t count;
} Endings;

typedef struct {
    char bytes[MAX_SPELLING_BYTES];
    size_t length;
} Spelling;

typedef struct {
    Spelling items[MAX_SPELLINGS];
    size_t count;
    Boundaries boundaries;
} Spellings;

#define NOTHING_SPELT ((Spellings){.count = 1})

/* Follows every spelling with every ending. False, with no change, if they would not fit. */
bool spellings_extend(Spellings *spellings, const Endings *endings);

size_t spellings_shortest(const Spellings *spellings);

/* Leaves out a spelling that no line can hold without holding another. */
Choice spellings_to_choice(const Spellings *spellings, Arena *arena);
