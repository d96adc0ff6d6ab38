#include "base/encode.h"
#include "tests/unit/unit.h"

TEST(every_byte_comes_back_from_hex)
{
    unsigned char bytes[256];
    unsigned char read[256];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (unsigned char)i;
    Buffer hex = {0};
    hex_append(&hex, bytes, sizeof bytes);
    assert_slice_equal(slice_tail(buffer_slice(&hex), 6), "fdfeff");
    assert_true(hex_read(buffer_slice(&hex), read, sizeof read));
    assert_memory_equal(read, bytes, sizeof bytes);
    buffer_free(&hex);
}

TEST(hex_must_be_whole)
{
    char bytes[2];
    assert_true(hex_read(SLICE("aBc0"), bytes, sizeof bytes));
    assert_false(hex_read(SLICE("abc"), bytes, sizeof bytes));
    assert_false(hex_read(SLICE("abcde"), bytes, sizeof bytes));
    assert_false(hex_read(SLICE("abcg"), bytes, sizeof bytes));
}

TEST(percent_encoding_spares_only_what_it_is_told_to)
{
    Buffer out = {0};
    percent_append_encoded(&out, SLICE("a-_.~/ ?%\0\xE4"), "/");
    assert_string_equal(buffer_text(&out), "a-_.~/%20%3F%25%00%E4");
    buffer_free(&out);
}

TEST(broken_escapes_and_nul_stay_as_they_are)
{
    Buffer out = {0};
    percent_append_decoded(&out, SLICE("a+%2B%2f%00%zz%4"), true);
    percent_append_decoded(&out, SLICE("+%"), false);
    assert_string_equal(buffer_text(&out), "a +/%00%zz%4+%");
    buffer_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_byte_comes_back_from_hex),
        cmocka_unit_test(hex_must_be_whole),
        cmocka_unit_test(percent_encoding_spares_only_what_it_is_told_to),
        cmocka_unit_test(broken_escapes_and_nul_stay_as_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
