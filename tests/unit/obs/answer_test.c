/* What stores answer: listings and refusals. */
#include "tests/unit/unit.h"

#include "obs/remote/page.h"
#include "obs/remote/refusal.h"

#define LISTING(inside) "<ListBucketResult xmlns='urn:any'>" inside "</ListBucketResult>"
#define ENTRY(key) \
    "<Contents><Key>" key "</Key><ETag>&quot;e-2&quot;</ETag><Size>7</Size></Contents>"
#define MORE "<IsTruncated>true</IsTruncated>"
#define ENCODED "<EncodingType>url</EncodingType>"

TEST(keys_are_decoded_only_if_the_page_says_so)
{
    static const struct {
        const char *xml, *key, *marker;
    } cases[] = {
        {LISTING(ENTRY("a+b%20&amp;")), "a+b%20&", ""},
        {LISTING(MORE ENTRY("a+b%2B%FF") ENCODED), "a b+\xFF", "a b+\xFF"},
        {LISTING(MORE ENCODED "<NextMarker>m%5B</NextMarker>" ENTRY("a")), "a", "m["},
        {LISTING("<NextMarker>m</NextMarker>" ENTRY("a")), "a", ""},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Page page;
        Error err;
        assert_true(page_parse(slice_of(cases[i].xml), &page, &err));
        assert_int_equal(page.objects.count, 1);
        assert_string_equal(page.objects.items[0].key, cases[i].key);
        assert_string_equal(page.objects.items[0].info.version, "e-2");
        assert_int_equal(page.objects.items[0].info.size, 7);
        assert_slice_equal(slice_of(page.next_marker), cases[i].marker);
        page_free(&page);
    }
}

TEST(a_bad_page_is_never_an_empty_listing)
{
    static const char *const pages[] = {
        "",
        "<html><body>Log in</body></html>",
        "<ListBucketResult>" ENTRY("a"),
        LISTING(MORE),
        "<!DOCTYPE x [<!ENTITY a 'b'>]>" LISTING(ENTRY("&a;")),
    };
    for (size_t i = 0; i < COUNT(pages); i++) {
        Page page;
        Error err;
        assert_false(page_parse(slice_of(pages[i]), &page, &err));
        page_free(&page);
    }
}

TEST(refusals_have_a_kind_and_quote_only_the_code)
{
    static const struct {
        long status;
        const char *body;
        Timestamp expiry;
        ErrorKind kind;
        const char *words;
    } cases[] = {
        {403, "<Code>AccessDenied</Code>Request has expired", NO_TIME, ERROR_EXPIRED, "sign again"},
        {403, "<Code>RequestTimeTooSkewed</Code>", 0, ERROR_EXPIRED, "1970-01-01T00:00:00Z"},
        {403, "<Code>RequestTimeTooSkewed</Code>", 2 * DAY_US, ERROR_DENIED, "clock"},
        {400, "<Code>ExpiredToken</Code>", NO_TIME, ERROR_EXPIRED, "temporary key"},
        {403, "<Code>SignatureDoesNotMatch</Code>HIDDEN", NO_TIME, ERROR_DENIED, "secret key"},
        {403, "<Code>Signature=HIDDEN</Code>", NO_TIME, ERROR_DENIED, "(HTTP 403)"},
        {403, "<Code>InvalidObjectState</Code>", NO_TIME, ERROR_DENIED, "restore"},
        {404, "<Code>NoSuchBucket</Code>", 0, ERROR_MISSING, "bucket"},
        {412, "", NO_TIME, ERROR_CHANGED, "replaced"},
        {429, "", NO_TIME, ERROR_TRANSIENT, "busy"},
        {502, "<html>", NO_TIME, ERROR_TRANSIENT, "502"},
        {405, "", NO_TIME, ERROR_INVALID, "405"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        HttpReply reply = {
            .status = cases[i].status, .date = DAY_US, .error_body = slice_of(cases[i].body)};
        Error err;
        assert_false(refusal_explain(&reply, cases[i].expiry, &err));
        assert_int_equal(err.kind, cases[i].kind);
        assert_contains(err.message, cases[i].words);
        assert_null(strstr(err.message, "HIDDEN"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_decoded_only_if_the_page_says_so),
        cmocka_unit_test(a_bad_page_is_never_an_empty_listing),
        cmocka_unit_test(refusals_have_a_kind_and_quote_only_the_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
