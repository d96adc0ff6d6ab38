/* URLs that someone else signed: for one object, or by a Policy for a prefix. */
#include "base/encode.h"
#include "obs/remote/remote.h"
#include "obs/url.h"

#include <jansson.h>
#include <openssl/evp.h>

static bool signed_url_claims(const char *spec)
{
    Slice scheme = url_scheme(spec);
    return slice_is_ignoring_case(scheme, "https") || slice_is_ignoring_case(scheme, "http");
}

/* Undoes what web pages and JSON do to "&", and encodes what an address bar shows decoded. */
static const char *repaired(Arena *arena, const char *spec)
{
    Buffer url = {0};
    for (Slice rest = slice_trim(slice_of(spec)); rest.length > 0;) {
        if (slice_skip(&rest, "&amp;") || slice_skip(&rest, "\\u0026")) {
            buffer_append_char(&url, '&');
        } else {
            percent_append_encoded(&url, slice_head(rest, 1), "%/:?#[]@!$&'()*+,;=");
            rest = slice_from(rest, 1);
        }
    }
    const char *text = arena_copy(arena, buffer_slice(&url));
    buffer_free(&url);
    return text;
}

static Slice decoded(Arena *arena, Slice text)
{
    Buffer plain = {0};
    percent_append_decoded(&plain, text, false);
    Slice kept = slice_of(arena_copy(arena, buffer_slice(&plain)));
    buffer_free(&plain);
    return kept;
}

static Slice parameter(Arena *arena, Url url, const char *name)
{
    return decoded(arena, url_parameter(url.query, name));
}

static Timestamp expiry_of(Arena *arena, Url url)
{
    const int64_t latest_s = INT64_C(1) << 36;
    int64_t seconds = 0;
    if (slice_to_int(parameter(arena, url, "Expires"), &seconds))
        return MAX(MIN(seconds, latest_s), 0) * SECOND_US;
    Slice date = parameter(arena, url, "X-Amz-Date");
    if (date.length != strlen("20260101T000000Z")
        || !slice_to_int(parameter(arena, url, "X-Amz-Expires"), &seconds))
        return NO_TIME;
    const char *d = date.data;
    Timestamp start = timestamp_parse(
        slice_of(arena_format(arena, "%.4s-%.2s-%.5s:%.2s:%.3s", d, d + 4, d + 6, d + 11, d + 13)));
    return start == NO_TIME ? NO_TIME : start + MAX(MIN(seconds, latest_s), 0) * SECOND_US;
}

static const char *origin_of(Arena *arena, Url url)
{
    return arena_format(arena, "%s://%.*s",
                        slice_is_ignoring_case(url.scheme, "http") ? "http" : "https",
                        SLICE_ARGS(url_host_without_default_port(url)));
}

static json_t *decode_policy(Arena *arena, Slice base64)
{
    unsigned char *text = ARENA_ARRAY(arena, unsigned char, base64.length + 1);
    if (EVP_DecodeBlock(text, (const unsigned char *)base64.data, (int)base64.length) < 0)
        return NULL;
    return json_loads((const char *)text, 0, NULL);
}

/* A condition is {"name": value} or [operator, "$name", value]. */
static Slice condition(Arena *arena, const json_t *policy, const char *name)
{
    const json_t *conditions = json_object_get(policy, "conditions");
    for (size_t i = 0; i < json_array_size(conditions); i++) {
        const json_t *item = json_array_get(conditions, i);
        Slice subject = slice_of(json_string_value(json_array_get(item, 1)));
        const json_t *value = slice_skip(&subject, "$") && slice_is(subject, name)
            ? json_array_get(item, 2)
            : json_object_get(item, name);
        if (json_is_string(value))
            return slice_of(arena_copy_text(arena, json_string_value(value)));
    }
    return SLICE("");
}

/* The query without the parameters that a listing sets for itself. */
static const char *grant_of(Arena *arena, Slice query)
{
    static const char *const own[] = {
        "prefix=", "marker=", "max-keys=", "delimiter=", "encoding-type="};
    Buffer grant = {0};
    for (Slice pair; slice_next(&query, '&', &pair);) {
        bool kept = pair.length > 0;
        for (size_t i = 0; i < COUNT(own); i++)
            kept = kept && !slice_starts_with(pair, own[i]);
        if (kept)
            buffer_format(&grant, "%s%.*s", grant.length > 0 ? "&" : "", SLICE_ARGS(pair));
    }
    const char *text = arena_copy(arena, buffer_slice(&grant));
    buffer_free(&grant);
    return text;
}

static bool open_prefix(Remote *remote, Url url, Error *err)
{
    Arena *arena = &remote->arena;
    json_t *policy = decode_policy(arena, parameter(arena, url, "Policy"));
    if (policy == NULL)
        return error_set(err, ERROR_INVALID,
                         "the URL's Policy is damaged; copy the whole URL again");
    Slice bucket = condition(arena, policy, "bucket");
    Slice granted = condition(arena, policy, "key");
    remote->expiry =
        timestamp_parse(slice_of(json_string_value(json_object_get(policy, "expiration"))));
    json_decref(policy);

    Slice prefix = slice_from(decoded(arena, url.path), 1);
    Slice first = slice_head(prefix, slice_find(prefix, "/"));
    bool in_host = slice_starts_with(url.host, arena_format(arena, "%.*s.", SLICE_ARGS(bucket)));
    bool path_style = first.length > 0
        && (bucket.length > 0 ? !in_host && slice_equal(first, bucket)
                              : url_host_is_address(url.host));
    remote->signer = (Signer){.origin = origin_of(arena, url),
                              .bucket = arena_copy(arena, first),
                              .path_style = path_style};
    remote->grant = grant_of(arena, url.query);
    const char *root = remote->signer.origin;
    if (path_style) {
        root = arena_format(arena, "%s/%s", root, remote->signer.bucket);
        prefix = slice_from(prefix, first.length + 1);
    }
    if (prefix.length == 0)
        prefix = parameter(arena, url, "prefix");
    remote_set_prefix(remote, root, prefix.length > 0 ? prefix : granted);
    /* A job's siblings lie outside a grant for its folder. */
    if (slice_starts_with(granted, remote->list_prefix) && slice_ends_with(granted, "/"))
        remote->list_prefix = granted.data;
    return true;
}

static bool configure(Remote *remote, const char *spec, Error *err)
{
    Arena *arena = &remote->arena;
    const char *text = repaired(arena, spec);
    Url url = url_split(text);
    if (url.host.length == 0)
        return error_set(err, ERROR_INVALID, "the URL has no host");
    if (slice_starts_with(url.host, "e-share."))
        return error_set(err, ERROR_INVALID,
                         "an e-share link is a web page that only Huawei's tools can open; run "
                         "`obsutil share-cp LINK DIR -ac=CODE -r -f`, then ingest DIR");
    if (url_parameter(url.query, "Policy").length > 0 && slice_contains(url.query, "AccessKeyId="))
        return open_prefix(remote, url, err);
    Slice path = decoded(arena, url.path);
    if (path.length == 0 || slice_ends_with(path, "/"))
        return error_set(err, ERROR_INVALID,
                         "the URL on %.*s names a folder, not a file; give a Policy-signed URL, an "
                         "obs:// or s3:// prefix, or one signed URL for each file",
                         SLICE_ARGS(url.host));
    remote->url = text;
    remote->expiry = expiry_of(arena, url);
    remote->source.location = memory_format("%s%.*s", origin_of(arena, url), SLICE_ARGS(path));
    return true;
}

static Source *signed_url_open(const char *spec, const char *spool_folder, Error *err)
{
    Remote *remote = remote_new(&signed_url_driver, spool_folder);
    if (configure(remote, spec, err))
        return &remote->source;
    source_free(&remote->source);
    return NULL;
}

const Driver signed_url_driver = {
    .claims = signed_url_claims,
    .open = signed_url_open,
    .list = remote_list,
    .poll = remote_poll,
    .is_ordered = remote_is_ordered,
    .read = remote_read,
    .release = remote_release,
};
