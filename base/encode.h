/* Bytes as text that is safe anywhere: hexadecimal, and the percent-encoding of URLs. */
#pragma once
#include "base/arena.h"
#include "base/buffer.h"

void hex_append(Buffer *out, const void *bytes, size_t count); /* in lower case */
ALLOCATES char *hex_of(const void *bytes, size_t count, Arena *arena);

/* False unless `hex` is exactly `count` bytes' worth of digits, in either case. */
bool hex_read(Slice hex, void *bytes, size_t count);

/* Encodes all but letters, digits, "-_.~" and the characters of `kept`. */
void percent_append_encoded(Buffer *out, Slice text, const char *kept);
void percent_append_decoded(Buffer *out, Slice text, bool plus_is_space); /* %00 stays as it is */
