/* obs:// and s3:// prefixes, signed with keys from the environment. */
#include "obs/remote/remote.h"
#include "obs/url.h"

typedef struct {
    const char *scheme;
    Flavour flavour;
    const char *access_key, *secret_key, *token, *endpoint; /* the variables' names */
} Store;

static const Store stores[] = {
    {"obs", FLAVOUR_OBS, "OBS_ACCESS_KEY_ID", "OBS_SECRET_ACCESS_KEY", "OBS_SECURITY_TOKEN",
     "OBS_ENDPOINT"},
    {"s3", FLAVOUR_V4, "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN",
     "AWS_ENDPOINT_URL"},
};

static const Store *store_of(const char *spec)
{
    for (size_t i = 0; i < COUNT(stores); i++)
        if (slice_is_ignoring_case(url_scheme(spec), stores[i].scheme))
            return &stores[i];
    return NULL;
}

static bool bucket_claims(const char *spec)
{
    return store_of(spec) != NULL;
}

static bool is_bucket_name(Slice name)
{
    for (size_t i = 0; i < name.length; i++)
        if (!is_letter(name.data[i]) && !is_digit(name.data[i]) && !strchr("-._", name.data[i]))
            return false;
    return name.length > 0;
}

static void choose_endpoint(Remote *remote, const char *endpoint)
{
    Signer *signer = &remote->signer;
    Slice host = url_split(endpoint != NULL ? endpoint : "").host;
    bool by_address = url_host_is_address(host);
    /* No certificate covers a dotted bucket, and a bare name such as "minio" has no subdomains. */
    signer->path_style = by_address || (endpoint != NULL && !slice_contains(host, "."))
        || (signer->flavour == FLAVOUR_V4 && strchr(signer->bucket, '.') != NULL);
    if (signer->path_style && signer->flavour == FLAVOUR_OBS)
        signer->flavour = FLAVOUR_V2;
    remote->regional_endpoint = endpoint == NULL;
    if (endpoint != NULL) {
        char *origin = sign_origin(endpoint, signer->bucket, signer->path_style);
        signer->origin = arena_copy_text(&remote->arena, origin);
        free(origin);
    }
    const char *region = source_setting(&remote->arena, "AWS_REGION");
    region = region != NULL ? region : source_setting(&remote->arena, "AWS_DEFAULT_REGION");
    remote_use_aws_region(remote, slice_of(region != NULL ? region : "us-east-1"));
}

static bool take_address(Remote *remote, const Store *store, const char *spec, Error *err)
{
    Slice rest = slice_of(strstr(spec, "://") + strlen("://"));
    Slice bucket = {0};
    slice_next(&rest, '/', &bucket);
    if (!is_bucket_name(bucket))
        return error_set(err, ERROR_INVALID,
                         "the bucket's name is not valid; write %s://BUCKET/PREFIX", store->scheme);
    if (slice_contains(rest, "Signature="))
        return error_set(err, ERROR_INVALID, "a signed URL starts with https://, not %s://",
                         store->scheme);
    remote->signer =
        (Signer){.flavour = store->flavour, .bucket = arena_copy(&remote->arena, bucket)};
    remote_set_prefix(remote,
                      arena_format(&remote->arena, "%s://%s", store->scheme, remote->signer.bucket),
                      rest);
    return true;
}

static bool take_keys(Remote *remote, const Store *store, Error *err)
{
    remote->signer.access_key = source_setting(&remote->arena, store->access_key);
    remote->signer.secret_key = source_setting(&remote->arena, store->secret_key);
    remote->signer.token = source_setting(&remote->arena, store->token);
    if (remote->signer.access_key == NULL || remote->signer.secret_key == NULL)
        return error_set(err, ERROR_DENIED, "%s:// needs keys: set %s and %s", store->scheme,
                         store->access_key, store->secret_key);
    const char *endpoint = source_setting(&remote->arena, store->endpoint);
    if (endpoint == NULL && store->flavour == FLAVOUR_OBS)
        return error_set(err, ERROR_INVALID,
                         "obs:// needs an endpoint: set OBS_ENDPOINT, such as "
                         "https://obs.cn-north-4.myhuaweicloud.com");
    choose_endpoint(remote, endpoint);
    return true;
}

static Source *bucket_open(const char *spec, const char *spool_folder, Error *err)
{
    const Store *store = store_of(spec);
    Remote *remote = remote_new(&bucket_driver, spool_folder);
    if (take_address(remote, store, spec, err) && take_keys(remote, store, err))
        return &remote->source;
    source_free(&remote->source);
    return NULL;
}

static Source *bucket_open_without_keys(const char *spec, Error *err)
{
    Remote *remote = remote_new(&bucket_driver, NULL);
    if (take_address(remote, store_of(spec), spec, err))
        return &remote->source;
    source_free(&remote->source);
    return NULL;
}

const Driver bucket_driver = {
    .claims = bucket_claims,
    .open = bucket_open,
    .open_without_keys = bucket_open_without_keys,
    .list = remote_list,
    .poll = remote_poll,
    .is_ordered = remote_is_ordered,
    .read = remote_read,
    .release = remote_release,
};
