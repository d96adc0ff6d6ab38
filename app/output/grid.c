#include "app/output/grid.h"

#include "app/output/layout.h"

#include <math.h>

#define UNKNOWN "-"

enum {
    GAP = 2,
    WIDEST_NAME = 60,
    NARROWEST_NAME = 10,
};

void grid_add(Grid *grid, GridRow row)
{
    LIST_PUSH(&grid->rows, row);
}

static Slice clean_cell(Buffer *scratch, const char *cell)
{
    buffer_clear(scratch);
    layout_append_clean(scratch, slice_of(cell));
    return buffer_slice(scratch);
}

static void measure(const Grid *grid, Page *page, size_t widths[GRID_COLUMNS])
{
    size_t total = TEXT_COLUMN - GAP;
    for (size_t column = 0; column < GRID_COLUMNS; column++) {
        for (size_t i = 0; i < grid->rows.count; i++) {
            size_t width = layout_width(clean_cell(&page->text, grid->rows.items[i].cells[column]));
            widths[column] = MAX(widths[column], MIN(width, WIDEST_NAME));
        }
        total += widths[column] > 0 ? widths[column] + GAP : 0;
    }
    size_t room = page->style->screen.width;
    for (size_t column = 0; room > 0 && column < grid->name_columns; column++)
        for (; total > room && widths[column] > NARROWEST_NAME; total--)
            widths[column]--;
}

static void put_row(const Grid *grid, const GridRow *row, const size_t *widths, Page *page)
{
    page_begin_row(page, (Paragraph){.indent = TEXT_COLUMN});
    style_begin(page->out, &page->style->screen, row->style);
    size_t owed = 0; /* blanks are written only before a value, so that no row ends in them */
    for (size_t column = 0; column < GRID_COLUMNS; column++) {
        Buffer cell = {0};
        layout_clip(&cell, clean_cell(&page->text, row->cells[column]), widths[column]);
        size_t spare = widths[column] - MIN(widths[column], layout_width(buffer_slice(&cell)));
        size_t before = column < grid->name_columns ? 0 : spare;
        owed += before;
        if (cell.length > 0) {
            layout_pad(page->out, owed);
            buffer_append(page->out, buffer_slice(&cell));
            owed = 0;
        }
        owed += widths[column] > 0 ? spare - before + GAP : 0;
        buffer_free(&cell);
    }
    style_end(page->out, &page->style->screen, row->style);
    buffer_append_char(page->out, '\n');
}

void grid_put(Grid *grid, Page *page)
{
    size_t widths[GRID_COLUMNS] = {0};
    measure(grid, page, widths);
    for (size_t i = 0; i < grid->rows.count; i++)
        put_row(grid, &grid->rows.items[i], widths, page);
    buffer_clear(&page->text);
    free(grid->rows.items);
    *grid = (Grid){0};
}

const char *duration_text(Arena *arena, double us)
{
    if (!isfinite(us))
        return UNKNOWN;
    if (fabs(us) < 999.95)
        return arena_format(arena, "%.1f µs", us);
    if (fabs(us) < 999950)
        return arena_format(arena, fabs(us) < 9995 ? "%.2f ms" : "%.1f ms", us / 1e3);
    return arena_format(arena, fabs(us) < 1e12 ? "%.2f s" : "%.3g s", us / 1e6);
}

const char *growth_text(Arena *arena, double us)
{
    return isfinite(us) && us > 0 ? arena_format(arena, "+%s", duration_text(arena, us))
                                  : duration_text(arena, us);
}

const char *share_text(Arena *arena, double fraction)
{
    if (!isfinite(fraction))
        return UNKNOWN;
    return fraction > 0 && fraction < 0.005 ? "<1%" : arena_format(arena, "%.0f%%", 100 * fraction);
}
