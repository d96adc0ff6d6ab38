#include "app/output/csv.h"

/* Some spreadsheets skip blanks before they look for a formula's first character. */
static bool looks_like_formula(Slice value)
{
    Slice trimmed = slice_trim(value);
    return (value.length > 0 && is_one_of(value.data[0], "\t\r"))
        || (trimmed.length > 0 && is_one_of(trimmed.data[0], "=+-@"));
}

/* Where the list separator is a semicolon, that would start a new cell, and so may a tab. */
static bool needs_quotes(Slice value, bool defuses)
{
    for (size_t i = 0; i < value.length; i++)
        if (is_one_of(value.data[i], defuses ? ",\"\r\n;\t" : ",\"\r\n"))
            return true;
    return slice_is(value, "\\."); /* COPY's end marker */
}

void csv_append_field(Buffer *out, Slice value, bool defuses)
{
    bool is_quoted = needs_quotes(value, defuses);
    if (is_quoted)
        buffer_append_char(out, '"');
    if (defuses && looks_like_formula(value))
        buffer_append_char(out, '\'');
    for (size_t i = 0; i < value.length; i++) {
        if (value.data[i] == '"')
            buffer_append_char(out, '"');
        buffer_append_char(out, value.data[i]);
    }
    if (is_quoted)
        buffer_append_char(out, '"');
}
