/* A small table of figures on a page, and the figures' texts. Cells may hold untrusted text. */
#pragma once
#include "app/output/page.h"
#include "base/arena.h"

enum {
    GRID_COLUMNS = 6
};

typedef struct {
    const char *style;
    const char *cells[GRID_COLUMNS]; /* NULL is blank */
} GridRow;

typedef struct {
    size_t name_columns; /* these come first and align left; the rest align right */
    LIST(GridRow) rows;
} Grid;

void grid_add(Grid *grid, GridRow row);
void grid_put(Grid *grid, Page *page); /* frees the rows; names are cut to fit the screen */

/* Each gives a dash for what is not known. */
const char *duration_text(Arena *arena, double us);
const char *growth_text(Arena *arena, double us); /* with its sign */
const char *share_text(Arena *arena, double fraction);
