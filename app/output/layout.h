/* Fitting printable text into a terminal's columns, where a Chinese character takes two. */
#pragma once
#include "base/buffer.h"

size_t layout_width(Slice text);
void layout_pad(Buffer *out, size_t columns);

/* Appends text that is safe on a terminal and has a known width: a tab becomes a space. */
void layout_append_clean(Buffer *out, Slice text);

/* Appends at most `columns` of the text, ending in an ellipsis if that is not all. */
void layout_clip(Buffer *out, Slice text, size_t columns);

typedef struct {
    size_t indent;   /* the column where the text starts, on the first row too */
    size_t width;    /* of the screen; 0 keeps the text on one row */
    size_t max_rows; /* 0 for any number */
} Wrapping;

/* Breaks at spaces and between Chinese characters, and within a word only if it must. The caller
 * has indented the first row, and ends the last. */
void layout_wrap(Buffer *out, Slice text, Wrapping wrapping);
