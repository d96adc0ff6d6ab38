/* A line that the splitter must shorten: the input's first line, repeated. Each run takes long, so
 * this is apart from text.c. */
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/splitting.h"

void fuzz_one(Slice input)
{
    Slice unit;
    if (!slice_next(&input, '\n', &unit) || unit.length == 0)
        return;
    Buffer *line = fuzz_buffer();
    while (line->length < 9 * MAX_LINE_BYTES / 8)
        buffer_append(line, unit);
    check_splitting(buffer_slice(line), ENCODING_BYTES);
}
