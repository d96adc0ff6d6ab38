/* Finds the known name that is nearest to a mistyped one. */
#pragma once
#include "base/slice.h"

enum {
    LONGEST_WORD = 40
};

typedef struct {
    Slice typed;
    Slice name; /* empty while none is near */
    size_t distance;
} Guess;

void guess_consider(Guess *guess, Slice name);
