#include "base/slice.h"

#include "base/memory.h"

#include <ctype.h>
#include <strings.h>
#include <xxhash.h>

enum {
    MAX_DIGITS = 18
};

/* memmem spends as long on its table as this spends on a line. It takes over if the first byte
 * proves common, which keeps the search linear. */
size_t slice_find(Slice slice, const char *text)
{
    enum {
        MAX_FALSE_STARTS = 16
    };
    size_t length = strlen(text);
    if (length == 0)
        return 0;
    Slice rest = slice;
    for (int starts = 0; rest.length >= length; starts++) {
        const char *found = starts < MAX_FALSE_STARTS
            ? memchr(rest.data, text[0], rest.length - length + 1)
            : memmem(rest.data, rest.length, text, length);
        if (found == NULL)
            break;
        if (found[length - 1] == text[length - 1] && memcmp(found, text, length) == 0)
            return (size_t)(found - slice.data);
        rest = slice_after(slice, (Slice){found, 1});
    }
    return NOT_FOUND;
}

/* In chunks of a fixed size, which compilers turn into vector instructions. */
size_t slice_count(Slice slice, char byte)
{
    enum {
        CHUNK_BYTES = 128
    };
    size_t count = 0;
    for (; slice.length >= CHUNK_BYTES; slice = slice_from(slice, CHUNK_BYTES)) {
        uint8_t found = 0;
        for (size_t i = 0; i < CHUNK_BYTES; i++)
            found = (uint8_t)(found + (slice.data[i] == byte));
        count += found;
    }
    for (size_t i = 0; i < slice.length; i++)
        count += slice.data[i] == byte;
    return count;
}

bool slice_contains(Slice slice, const char *text)
{
    return slice_find(slice, text) != NOT_FOUND;
}

bool slice_is_ignoring_case(Slice slice, const char *text)
{
    return slice.length == strlen(text)
        && (slice.length == 0 || strncasecmp(slice.data, text, slice.length) == 0);
}

bool slice_starts_with_uuid(Slice slice)
{
    static const char form[UUID_BYTES + 1] = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
    if (slice.length < UUID_BYTES)
        return false;
    for (size_t i = 0; i < UUID_BYTES; i++)
        if (form[i] == '-' ? slice.data[i] != '-' : !isxdigit((unsigned char)slice.data[i]))
            return false;
    return true;
}

Slice slice_trim(Slice slice)
{
    while (slice.length > 0 && is_space(slice.data[0]))
        slice = slice_from(slice, 1);
    while (slice.length > 0 && is_space(slice.data[slice.length - 1]))
        slice.length--;
    return slice;
}

Slice slice_after_last(Slice slice, char separator)
{
    const char *last = slice.length == 0 ? NULL : memrchr(slice.data, separator, slice.length);
    return last == NULL ? slice : slice_between(last + 1, slice.data + slice.length);
}

bool slice_next(Slice *rest, char separator, Slice *piece)
{
    if (rest->length == 0)
        return false;
    const char *end = memchr(rest->data, separator, rest->length);
    *piece = end == NULL ? *rest : slice_between(rest->data, end);
    *rest = slice_from(*rest, piece->length + 1);
    return true;
}

bool slice_take_digits(Slice *slice, int64_t *value)
{
    int64_t number = 0;
    size_t length = 0;
    for (; length < slice->length && is_digit(slice->data[length]); length++) {
        if (length == MAX_DIGITS)
            return false;
        number = number * 10 + (slice->data[length] - '0');
    }
    if (length == 0)
        return false;
    *slice = slice_from(*slice, length);
    *value = number;
    return true;
}

bool slice_to_int(Slice slice, int64_t *value)
{
    bool negative = slice_skip(&slice, "-");
    int64_t number = 0;
    if (!slice_take_digits(&slice, &number) || slice.length > 0)
        return false;
    *value = negative ? -number : number;
    return true;
}

uint64_t slice_hash(Slice slice)
{
    return XXH3_64bits(slice.data, slice.length);
}

char *slice_copy(Slice slice)
{
    char *copy = memory_zeroed(slice.length + 1, 1);
    if (slice.length > 0)
        memcpy(copy, slice.data, slice.length);
    return copy;
}
