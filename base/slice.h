/* A borrowed run of bytes. It may hold NUL and need not end in one. */
#pragma once
#include "base/common.h"

#include <string.h>

typedef struct {
    const char *data;
    size_t length;
} Slice;

#define SLICE(literal) ((Slice){"" literal, sizeof(literal) - 1})
#define SLICE_ARGS(slice) (int)(slice).length, (slice).length > 0 ? (slice).data : "" /* "%.*s" */
#define BYTES_OF(object) ((Slice){(const char *)&(object), sizeof(object)})
#define NOT_FOUND SIZE_MAX
#define UUID_BYTES 36

static inline Slice slice_of(const char *text) /* NULL is empty */
{
    return (Slice){text == NULL ? "" : text, text == NULL ? 0 : strlen(text)};
}

static inline Slice slice_between(const char *start, const char *end)
{
    return (Slice){start, (size_t)(end - start)};
}

/* What follows `part`, which lies within the slice. */
static inline Slice slice_after(Slice slice, Slice part)
{
    return slice_between(part.data + part.length, slice.data + slice.length);
}

/* These three clip to the slice. */
static inline Slice slice_head(Slice slice, size_t length)
{
    return (Slice){slice.data, MIN(length, slice.length)};
}

static inline Slice slice_from(Slice slice, size_t start)
{
    start = MIN(start, slice.length);
    return start == 0 ? slice : (Slice){slice.data + start, slice.length - start};
}

static inline Slice slice_tail(Slice slice, size_t length)
{
    return slice_from(slice, slice.length - MIN(length, slice.length));
}

static inline bool slice_equal(Slice a, Slice b)
{
    return a.length == b.length && (b.length == 0 || memcmp(a.data, b.data, b.length) == 0);
}

static inline bool slice_is(Slice slice, const char *text)
{
    return slice_equal(slice, slice_of(text));
}

static inline bool slice_starts_with(Slice slice, const char *prefix)
{
    size_t length = strlen(prefix); /* of a literal, it lets the compiler inline the comparison */
    return length == 0 || (slice.length >= length && memcmp(slice.data, prefix, length) == 0);
}

static inline bool slice_ends_with(Slice slice, const char *suffix)
{
    return slice_starts_with(slice_tail(slice, strlen(suffix)), suffix);
}

/* Steps over `prefix` if the slice starts with it. */
static inline bool slice_skip(Slice *slice, const char *prefix)
{
    if (!slice_starts_with(*slice, prefix))
        return false;
    *slice = slice_from(*slice, strlen(prefix));
    return true;
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static inline bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool is_alphanumeric(char c)
{
    return is_letter(c) || is_digit(c);
}

/* Without branches, which the mix of letters and digits in names would keep mispredicting. */
static inline bool is_word_char(char c)
{
    unsigned byte = (unsigned char)c;
    return (unsigned)((byte | 0x20) - 'a' < 26) + (unsigned)(byte - '0' < 10)
        + (unsigned)(byte == '_')
        != 0;
}

static inline char to_lower(char c)
{
    return (char)(is_upper(c) ? c - 'A' + 'a' : c);
}

static inline bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool is_one_of(char c, const char *set)
{
    for (; *set != '\0'; set++)
        if (*set == c)
            return true;
    return false;
}

size_t slice_find(Slice slice, const char *text); /* an offset, or NOT_FOUND */
size_t slice_count(Slice slice, char byte);
bool slice_contains(Slice slice, const char *text);
bool slice_is_ignoring_case(Slice slice, const char *text);
bool slice_starts_with_uuid(Slice slice);
Slice slice_trim(Slice slice);
Slice slice_after_last(Slice slice, char separator); /* all of it, without a separator */

/* Takes the piece before the next separator, or the rest. False once `rest` is empty. */
bool slice_next(Slice *rest, char separator, Slice *piece);

/* Takes leading decimal digits. False, with nothing taken, if there are none or over 18. */
bool slice_take_digits(Slice *slice, int64_t *value);
bool slice_to_int(Slice slice, int64_t *value); /* the whole slice, with an optional minus */

uint64_t slice_hash(Slice slice);       /* XXH3: stored in databases, so it never changes */
MUST_USE char *slice_copy(Slice slice); /* a C string to free() */
