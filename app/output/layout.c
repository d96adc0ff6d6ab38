#include "app/output/layout.h"

#include "base/text.h"

#include <locale.h>
#include <pthread.h>
#include <wchar.h>

#define ELLIPSIS "…"

enum {
    NARROWEST_TEXT = 16
};

static locale_t unicode;

static void load_unicode(void)
{
    unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

/* The output is UTF-8 whatever the user's locale, so that is not the one to ask. */
static size_t character_width(uint32_t code_point)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (code_point < 0x80)
        return 1;
    pthread_once(&once, load_unicode);
    locale_t previous = uselocale(unicode);
    int width = wcwidth((wchar_t)code_point);
    uselocale(previous);
    return width < 0 ? 1 : (size_t)width;
}

typedef struct {
    uint32_t code_point;
    size_t length;
    size_t width;
} Character;

static Character character_at(Slice text, size_t at)
{
    uint32_t code_point = 0;
    size_t length = text_decode(slice_from(text, at), &code_point);
    return (Character){code_point, MAX(length, 1), character_width(code_point)};
}

size_t layout_width(Slice text)
{
    size_t width = 0;
    for (size_t at = 0; at < text.length;) {
        Character character = character_at(text, at);
        width += character.width;
        at += character.length;
    }
    return width;
}

void layout_pad(Buffer *out, size_t columns)
{
    memset(buffer_reserve(out, columns), ' ', columns);
    out->length += columns;
}

void layout_append_clean(Buffer *out, Slice text)
{
    size_t start = out->length;
    text_append_printable(out, text);
    for (size_t i = start; i < out->length; i++)
        if (out->data[i] == '\t')
            out->data[i] = ' ';
}

/* How many bytes fit into the columns. */
static size_t fitting_length(Slice text, size_t columns)
{
    size_t at = 0;
    while (at < text.length) {
        Character character = character_at(text, at);
        if (character.width > columns)
            break;
        columns -= character.width;
        at += character.length;
    }
    return at;
}

void layout_clip(Buffer *out, Slice text, size_t columns)
{
    if (fitting_length(text, columns) == text.length) {
        buffer_append(out, text);
    } else if (columns > 0) {
        buffer_append(out, slice_head(text, fitting_length(text, columns - 1)));
        buffer_append_text(out, ELLIPSIS);
    }
}

/* Chinese may break anywhere but after an opening mark or before a closing one. */
static bool may_break_between(Character before, Character after)
{
    if (before.code_point == ' ' || after.code_point == ' ')
        return true;
    return (before.width == 2 || after.width == 2) && after.width > 0
        && wcschr(L"（《「“(", (wchar_t)before.code_point) == NULL
        && wcschr(L"，。、；：！？）》」”,.;:)", (wchar_t)after.code_point) == NULL;
}

/* The last place to break within the columns: the text's end if it fits, and 0 if there is none. */
static size_t last_break(Slice text, size_t columns)
{
    size_t limit = fitting_length(text, columns);
    if (limit == text.length)
        return limit;
    size_t best = 0;
    Character before = character_at(text, 0);
    for (size_t at = before.length; at <= limit; at += before.length) {
        Character after = character_at(text, at);
        if (may_break_between(before, after))
            best = at;
        before = after;
    }
    return best;
}

/* A word that no row can hold is broken anyway, so it may as well start on this one. */
static size_t row_length(Slice text, size_t columns)
{
    size_t length = last_break(text, columns);
    Slice rest = slice_trim(slice_from(text, length));
    return last_break(rest, columns) == 0 ? fitting_length(text, columns) : length;
}

void layout_wrap(Buffer *out, Slice text, Wrapping wrapping)
{
    if (wrapping.width == 0) {
        buffer_append(out, text);
        return;
    }
    size_t columns = MAX(wrapping.width, wrapping.indent + NARROWEST_TEXT) - wrapping.indent;
    text = slice_trim(text);
    for (size_t row = 1; text.length > 0; row++) {
        if (row > 1) {
            buffer_append_char(out, '\n');
            layout_pad(out, wrapping.indent);
        }
        if (row == wrapping.max_rows) {
            layout_clip(out, text, columns);
            return;
        }
        size_t length = row_length(text, columns);
        buffer_append(out, slice_trim(slice_head(text, length)));
        text = slice_trim(slice_from(text, length));
    }
}
