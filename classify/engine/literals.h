/* Finds text that a line must hold for a pattern to fit it. */
#pragma once
#include "base/arena.h"

enum {
    MIN_LITERAL_BYTES = 3,
    MAX_CHOICES = 3,
};

/* On which sides of a text the pattern has "\b". */
typedef struct {
    bool before, after;
} Boundaries;

typedef struct Literal {
    Slice text;
    Boundaries boundaries;
    struct Literal *next;
} Literal;

/* One of the literals is required. The longer the shortest is, the fewer lines hold one. */
typedef struct {
    Literal *first;
    size_t shortest;
} Choice;

/* What one of a pattern's alternatives requires: every choice. The longest comes first. */
typedef struct Branch {
    Choice choices[MAX_CHOICES];
    size_t count;
    struct Branch *next;
} Branch;

typedef struct {
    Branch *first; /* a fitting line meets one of these; NULL if no such thing is known */
    bool ignores_case;
} Literals;

/* Syntax that it does not know gives no literals, which is slow but never wrong. */
Literals literals_required(const char *pattern, Arena *arena);
