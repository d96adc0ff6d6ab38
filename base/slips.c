#include "base/slips.h"

Slice slips_trim(Slice text)
{
    static const char *const blanks[] = {"\u00A0", "\u200B", "\u3000", "\uFEFF"};
    for (size_t before = SIZE_MAX; text.length < before;) {
        before = text.length;
        text = slice_trim(text);
        for (size_t i = 0; i < COUNT(blanks); i++)
            if (!slice_skip(&text, blanks[i]) && slice_ends_with(text, blanks[i]))
                text.length -= strlen(blanks[i]);
    }
    return text;
}

const char *slips_in_plain_value(Slice value)
{
    if (slice_is(value, "~") || slice_is_ignoring_case(value, "null"))
        return "null is no value; leave the line out, or put quotes round the text";
    if ((slice_starts_with(value, "“") && slice_ends_with(value, "”"))
        || (slice_starts_with(value, "‘") && slice_ends_with(value, "’")))
        return "the quotes are curly; type straight ones";
    return NULL;
}
