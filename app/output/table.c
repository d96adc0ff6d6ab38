#include "app/output/table.h"

#include "app/output/layout.h"

#include <unistd.h>

enum {
    GAP = 2,
    WIDEST_PADDING = 100, /* one long value must not push every row off the screen */
    NARROWEST_CLIP = 12,
    MEASURED_BYTES = MIB,
};

struct Table {
    Screen screen;
    bool clips_last;
    size_t column_count;
    struct {
        size_t width;
        bool is_number;
    } * columns;
    Buffer held; /* rows not yet printed; a tab ends each cell, and a newline each row */
    Buffer out;
    bool has_begun;
};

static void hold_cell(Table *table, size_t column, const char *value)
{
    size_t start = table->held.length;
    layout_append_clean(&table->held, slice_of(value));
    if (!table->has_begun) {
        size_t width = layout_width(slice_from(buffer_slice(&table->held), start));
        table->columns[column].width =
            MAX(table->columns[column].width, MIN(width, WIDEST_PADDING));
    }
    buffer_append_char(&table->held, '\t');
}

Table *table_new(const Column *columns, size_t count, bool clips_last)
{
    Table *table = NEW(Table);
    table->screen = screen_of(STDOUT_FILENO);
    table->clips_last = clips_last && table->screen.is_terminal;
    table->column_count = count;
    table->columns = memory_zeroed(count + 1, sizeof *table->columns);
    for (size_t i = 0; i < count; i++) {
        table->columns[i].is_number = columns[i].is_number;
        hold_cell(table, i, columns[i].name);
    }
    buffer_append_char(&table->held, '\n');
    return table;
}

void table_free(Table *table)
{
    if (table == NULL)
        return;
    buffer_free(&table->held);
    buffer_free(&table->out);
    free(table->columns);
    free(table);
}

static void append_row(Table *table, Slice row)
{
    size_t used = 0;
    size_t owed = 0; /* blanks are written only before a value, so that no row ends in them */
    Slice cell;
    for (size_t i = 0; slice_next(&row, '\t', &cell); i++) {
        size_t width = layout_width(cell);
        size_t spare = MAX(table->columns[i].width, width) - width;
        size_t before = table->columns[i].is_number ? spare : 0;
        owed += before;
        if (cell.length > 0) {
            bool is_clipped = table->clips_last && i + 1 == table->column_count;
            size_t room = MAX(table->screen.width, used + NARROWEST_CLIP) - used;
            layout_pad(&table->out, owed);
            layout_clip(&table->out, cell, is_clipped ? room : width);
            owed = 0;
        }
        owed += spare - before + GAP;
        used += width + spare + GAP;
    }
}

static bool print_held(Table *table, Error *err)
{
    bool ok = true;
    Slice row;
    for (Slice rest = buffer_slice(&table->held); ok && slice_next(&rest, '\n', &row);) {
        const char *style = table->has_begun ? STYLE_PLAIN : STYLE_BOLD;
        table->has_begun = true;
        style_begin(&table->out, &table->screen, style);
        append_row(table, row);
        style_end(&table->out, &table->screen, style);
        buffer_append_char(&table->out, '\n');
        ok = output_flush_if_full(&table->out, err);
    }
    buffer_clear(&table->held);
    return ok;
}

bool table_add(Table *table, const char *const *values, Error *err)
{
    for (size_t i = 0; i < table->column_count; i++)
        hold_cell(table, i, values[i]);
    buffer_append_char(&table->held, '\n');
    return (!table->has_begun && table->held.length < MEASURED_BYTES) || print_held(table, err);
}

bool table_finish(Table *table, Error *err)
{
    return print_held(table, err) && output_flush(&table->out, err);
}
