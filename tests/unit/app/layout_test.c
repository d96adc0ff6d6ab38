#include "app/output/layout.h"

#include "tests/unit/unit.h"

TEST(wraps_where_a_reader_expects)
{
    static const struct {
        const char *text;
        Wrapping wrapping;
        const char *wrapped;
    } cases[] = {
        {"one two three four five six", {2, 20, 0}, "one two three four\n  five six"},
        {"one two three four five six", {2, 0, 0}, "one two three four five six"},
        {"one two three four five six", {0, 16, 1}, "one two three f…"},
        {"at /a/very/long/path/to/a/file", {0, 16, 0}, "at /a/very/long/\npath/to/a/file"},
        {"一二三四五六七八九十", {0, 17, 0}, "一二三四五六七八\n九十"},
        {"一二三四五六七八。九", {0, 16, 0}, "一二三四五六七\n八。九"},
        {"一二三四五六batch_size", {0, 16, 0}, "一二三四五六\nbatch_size"},
        {"一二三四batch_size。五六七", {0, 16, 0}, "一二三四\nbatch_size。五六\n七"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Buffer out = {0};
        layout_wrap(&out, slice_of(cases[i].text), cases[i].wrapping);
        assert_string_equal(buffer_text(&out), cases[i].wrapped);
        buffer_free(&out);
    }
}

static void append_without_blanks(Buffer *out, Slice text)
{
    for (size_t i = 0; i < text.length; i++)
        if (!is_space(text.data[i]))
            buffer_append_char(out, text.data[i]);
}

TEST(any_text_fits_and_loses_only_blanks)
{
    static const char *const pieces[] = {" ",  "a",  "word",    "训",
                                         "。", "（", "e\u0301", "/long/path"};
    uint32_t seed = 1;
    for (size_t round = 0; round < 500; round++) {
        Buffer text = {0}, wrapped = {0}, before = {0}, after = {0};
        for (int i = 0; i < 60; i++) {
            seed = seed * 1664525 + 1013904223;
            buffer_append_text(&text, pieces[(seed >> 16) % COUNT(pieces)]);
        }
        size_t width = 16 + round % 40;
        layout_wrap(&wrapped, buffer_slice(&text), (Wrapping){.width = width});
        Slice row;
        for (Slice rest = buffer_slice(&wrapped); slice_next(&rest, '\n', &row);)
            assert_in_range(layout_width(row), 1, width);
        append_without_blanks(&before, buffer_slice(&text));
        append_without_blanks(&after, buffer_slice(&wrapped));
        assert_string_equal(buffer_text(&before), buffer_text(&after));
        buffer_free(&text);
        buffer_free(&wrapped);
        buffer_free(&before);
        buffer_free(&after);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wraps_where_a_reader_expects),
        cmocka_unit_test(any_text_fits_and_loses_only_blanks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
