#include "classify/engine/spellings.h"

static Slice text_of(const Spelling *spelling)
{
    return (Slice){spelling->bytes, spelling->length};
}

static void append(Spelling *spelling, Slice ending)
{
    memcpy(spelling->bytes + spelling->length, ending.data, ending.length);
    spelling->length += ending.length;
}

bool spellings_extend(Spellings *spellings, const Endings *endings)
{
    size_t count = spellings->count;
    if (count * endings->count > MAX_SPELLINGS)
        return false;
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < endings->count; k++)
            if (spellings->items[i].length + endings->items[k].length > MAX_SPELLING_BYTES)
                return false;
    for (size_t i = 0; i < count; i++) {
        for (size_t k = 1; k < endings->count; k++) {
            Spelling *copy = &spellings->items[spellings->count++];
            *copy = spellings->items[i];
            append(copy, endings->items[k]);
        }
        append(&spellings->items[i], endings->items[0]);
    }
    return true;
}

size_t spellings_shortest(const Spellings *spellings)
{
    size_t shortest = MAX_SPELLING_BYTES;
    for (size_t i = 0; i < spellings->count; i++)
        shortest = MIN(shortest, spellings->items[i].length);
    return shortest;
}

/* Of equal spellings, the first is needed. */
static bool is_needed(const Spellings *spellings, size_t index)
{
    Slice text = text_of(&spellings->items[index]);
    bool is_bounded = spellings->boundaries.before || spellings->boundaries.after;
    for (size_t i = 0; i < spellings->count; i++) {
        Slice other = text_of(&spellings->items[i]);
        if ((other.length == text.length ? i < index : !is_bounded)
            && memmem(text.data, text.length, other.data, other.length) != NULL)
            return false;
    }
    return true;
}

Choice spellings_to_choice(const Spellings *spellings, Arena *arena)
{
    Choice choice = {NULL, spellings_shortest(spellings)};
    for (size_t i = 0; i < spellings->count; i++) {
        if (!is_needed(spellings, i))
            continue;
        Slice text = text_of(&spellings->items[i]);
        Literal *literal = ARENA_ARRAY(arena, Literal, 1);
        *literal =
            (Literal){{arena_copy(arena, text), text.length}, spellings->boundaries, choice.first};
        choice.first = literal;
    }
    return choice;
}
