#include "base/encode.h"
#include "tests/unit/unit.h"

#include "obs/remote/sign.h"
#include "obs/url.h"

#include <jansson.h>

static const char *text_at(const json_t *object, const char *name)
{
    return json_string_value(json_object_get(object, name));
}

static void sign_vector(Buffer *url, const json_t *file, const json_t *vector)
{
    Parameter parameters[8];
    size_t count = 0;
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(json_object_get(vector, "query"), name, value)
    {
        parameters[count++] = (Parameter){name, json_string_value(value)};
    }
    Slice flavour = slice_of(text_at(vector, "flavour"));
    bool path_style = json_is_true(json_object_get(vector, "path_style"));
    char *origin = sign_origin(text_at(vector, "endpoint"), text_at(vector, "bucket"), path_style);
    Signer signer = {
        .flavour = slice_is(flavour, "obs") ? FLAVOUR_OBS
            : slice_is(flavour, "v2")       ? FLAVOUR_V2
                                            : FLAVOUR_V4,
        .access_key = text_at(file, "access_key_id"),
        .secret_key = text_at(file, "secret_access_key"),
        .token = text_at(vector, "security_token"),
        .region = text_at(vector, "region"),
        .origin = origin,
        .bucket = text_at(vector, "bucket"),
        .path_style = path_style,
    };
    SignRequest request = {
        .method = text_at(vector, "method"),
        .key = slice_of(text_at(vector, "key")).data,
        .parameters = parameters,
        .parameter_count = count,
        .now = json_integer_value(json_object_get(file, "now")) * SECOND_US,
        .lifetime_s = json_integer_value(json_object_get(vector, "expires_in")),
    };
    sign_url(url, &signer, &request);
    free(origin);
}

/* The order of parameters, and whether a slash in one is encoded, are an SDK's habits. */
static void assert_has_parameters(Slice query, Slice wanted)
{
    for (Slice pair, name; slice_next(&wanted, '&', &pair) && slice_next(&pair, '=', &name);) {
        char *name_text = slice_copy(name);
        Buffer expected = {0};
        Buffer found = {0};
        percent_append_decoded(&expected, pair, false);
        percent_append_decoded(&found, url_parameter(query, name_text), false);
        assert_string_equal(buffer_text(&found), buffer_text(&expected));
        buffer_free(&expected);
        buffer_free(&found);
        free(name_text);
    }
}

TEST(urls_equal_those_of_the_vendors_sdks)
{
    json_t *file = json_load_file("tests/unit/obs/signing_vectors.json", 0, NULL);
    const json_t *vectors = json_object_get(file, "vectors");
    assert_int_equal(json_array_size(vectors), 32);
    for (size_t i = 0; i < json_array_size(vectors); i++) {
        const char *expected = text_at(json_array_get(vectors, i), "url");
        Buffer url = {0};
        sign_vector(&url, file, json_array_get(vectors, i));
        const char *signed_url = buffer_text(&url);
        assert_true(slice_equal(url_without_query(signed_url), url_without_query(expected)));
        assert_has_parameters(url_split(signed_url).query, url_split(expected).query);
        assert_has_parameters(url_split(expected).query, url_split(signed_url).query);
        buffer_free(&url);
    }
    json_decref(file);
}

TEST(a_default_port_is_not_signed)
{
    char *origin = sign_origin("obs.example.com:443/", "logs", false);
    assert_string_equal(origin, "https://logs.obs.example.com");
    free(origin);
}

/* The answers are those that Huawei's Go SDK expects of its own signer. */
TEST(api_signatures_equal_those_of_the_vendors_sdk)
{
    static const char *const cases[][4] = {
        {"GET", NULL, NULL, "eb70b3a0caf6633a8b8e4317622d8a0f6819821ec84896ceb7739a57e2d9ed76"},
        {"POST", NULL, "{\"Name\":\"test\",\"Id\":1}\n",
         "7f587e76874c5079f7e98769ab285ee75bea28e30110ab10dec4fc4d12c32f62"},
        {"GET", "limit=1", NULL,
         "5a2ce64c865e0e6046321c6f3d5a77ba8413eeaf355c3166c03d58d02ac79624"},
        {"POST", "key=value", "{\"Name\":\"test\",\"Id\":1}\n",
         "cecc2af119b18ab70b4d094c0750f3b42c02f254903179a0fc2cc72fc9db4f59"},
    };
    const Parameter date = {"x-sdk-date", "20060102T150405Z"};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Buffer header = {0};
        sign_api_call(
            &header, "AccessKey", "SecretKey",
            &(ApiCall){cases[i][0], "/path", cases[i][1], &date, 1, date.value, cases[i][2]});
        Slice rest = buffer_slice(&header);
        assert_true(slice_skip(
            &rest, "SDK-HMAC-SHA256 Access=AccessKey, SignedHeaders=x-sdk-date, Signature="));
        assert_slice_equal(rest, cases[i][3]);
        buffer_free(&header);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(urls_equal_those_of_the_vendors_sdks),
        cmocka_unit_test(api_signatures_equal_those_of_the_vendors_sdk),
        cmocka_unit_test(a_default_port_is_not_signed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
