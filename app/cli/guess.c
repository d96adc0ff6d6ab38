#include "app/cli/guess.h"

enum {
    MOST_TYPOS = 2
};

static size_t edit_distance(Slice word, Slice name)
{
    size_t row[LONGEST_WORD + 1];
    word = slice_head(word, LONGEST_WORD);
    for (size_t i = 0; i <= word.length; i++)
        row[i] = i;
    for (size_t j = 0; j < name.length; j++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= word.length; i++) {
            size_t replaced = diagonal + (word.data[i - 1] != name.data[j]);
            size_t shifted = MIN(row[i], row[i - 1]) + 1;
            diagonal = row[i];
            row[i] = MIN(replaced, shifted);
        }
    }
    return row[word.length];
}

void guess_consider(Guess *guess, Slice name)
{
    size_t distance = edit_distance(guess->typed, name);
    if (distance <= MOST_TYPOS && distance < name.length
        && (guess->name.length == 0 || distance < guess->distance))
        *guess = (Guess){guess->typed, name, distance};
}
