#include "tests/fuzz/splitting.h"

#include "tests/fuzz/fuzz.h"

typedef struct {
    Buffer *lines;
    Buffer *omitted;
    int64_t pending;
} Output;

static void take_lines(void *context, Slice text)
{
    Output *output = context;
    REQUIRE(is_valid_text(text) && slice_ends_with(text, "\n"));
    buffer_append(output->lines, text);
}

static void take_omitted(void *context, Slice text)
{
    Output *output = context;
    REQUIRE(is_valid_text(text) && slice_count(text, '\n') == 0);
    buffer_append(output->omitted, text);
}

static Output split(Slice raw, Encoding encoding, bool in_pieces)
{
    Output output = {fuzz_buffer(), fuzz_buffer(), 0};
    Splitter *splitter = splitter_new((LineSink){take_lines, take_omitted, &output});
    splitter_start(splitter, encoding, true);
    if (in_pieces)
        for (uint64_t seed = raw.length; raw.length > 0;)
            splitter_feed(splitter, fuzz_piece(&raw, &seed));
    else
        splitter_feed(splitter, raw);
    output.pending = splitter_pending(splitter);
    splitter_flush(splitter);
    splitter_free(splitter);
    return output;
}

void check_splitting(Slice raw, Encoding encoding)
{
    Output whole = split(raw, encoding, false);
    Output cut = split(raw, encoding, true);
    Slice lines = buffer_slice(whole.lines);
    REQUIRE(slice_equal(lines, buffer_slice(cut.lines)));
    REQUIRE(slice_equal(buffer_slice(whole.omitted), buffer_slice(cut.omitted)));
    REQUIRE(whole.pending == cut.pending && whole.pending <= (int64_t)raw.length);
    if (encoding == ENCODING_BYTES)
        REQUIRE(slice_count(lines, '\n') == slice_count(raw, '\n') + (whole.pending > 0));
    for (Slice line; slice_next(&lines, '\n', &line);)
        REQUIRE(line.length <= MAX_LINE_BYTES);
}
