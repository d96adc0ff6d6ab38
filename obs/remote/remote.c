#include "obs/remote/remote.h"

#include "obs/remote/refusal.h"
#include "obs/url.h"

enum {
    SIGNATURE_LIFETIME_S = 3600,
    MAX_REROUTES = 3,
};

Remote *remote_new(const Driver *driver, const char *spool_folder)
{
    Remote *remote = NEW(Remote);
    remote->source.driver = driver;
    remote->spool_folder = arena_copy_text(&remote->arena, spool_folder);
    remote->expiry = NO_TIME;
    remote->base = "";
    pthread_mutex_init(&remote->lock, NULL);
    return remote;
}

void remote_drop_copy(Remote *remote)
{
    source_free(remote->copy.spool);
    free(remote->copy.key);
    remote->copy = (Copy){0};
}

void remote_release(Source *source)
{
    Remote *remote = (Remote *)source;
    remote_drop_copy(remote);
    pthread_mutex_destroy(&remote->lock);
    arena_free(&remote->arena);
}

static bool names_modelarts_job(Slice name)
{
    return slice_skip(&name, "modelarts-job-") && name.length == 36 && name.data[8] == '-';
}

void remote_set_prefix(Remote *remote, const char *root, Slice prefix)
{
    remote->may_be_object = prefix.length > 0 && !slice_ends_with(prefix, "/");
    while (slice_ends_with(prefix, "/"))
        prefix.length--;
    Slice name = slice_after_last(prefix, '/');
    /* A job's console logs lie beside its folder, under names that start the same. */
    bool with_siblings = names_modelarts_job(name);
    remote->list_prefix = arena_format(&remote->arena, "%.*s%s", SLICE_ARGS(prefix),
                                       with_siblings || prefix.length == 0 ? "" : "/");
    if (with_siblings) {
        prefix.length -= MIN(name.length + 1, prefix.length);
        remote->may_be_object = false;
    }
    remote->base = arena_copy(&remote->arena, prefix);
    remote->source.location =
        memory_format("%s%s%s", root, prefix.length > 0 ? "/" : "", remote->base);
}

void remote_use_aws_region(Remote *remote, Slice region)
{
    Signer *signer = &remote->signer;
    signer->region = arena_copy(&remote->arena, region);
    if (!remote->regional_endpoint)
        return;
    const char *endpoint = arena_format(&remote->arena, "s3.%s.amazonaws.com%s", signer->region,
                                        slice_starts_with(region, "cn-") ? ".cn" : "");
    char *origin = sign_origin(endpoint, signer->bucket, signer->path_style);
    signer->origin = arena_copy_text(&remote->arena, origin);
    free(origin);
}

static void append_url(Buffer *url, const Remote *remote, const Signer *signer, SignRequest target)
{
    if (remote->url != NULL) {
        buffer_append_text(url, remote->url);
    } else if (remote->grant != NULL) {
        sign_append_bare_url(url, signer, &target);
        buffer_format(url, "%c%s", target.parameter_count > 0 ? '&' : '?', remote->grant);
    } else {
        target.method = "GET";
        target.now = clock_now();
        target.lifetime_s = SIGNATURE_LIFETIME_S;
        sign_url(url, signer, &target);
    }
}

static bool is_region_name(Slice name)
{
    return name.length > 0
        && strspn(name.data, "abcdefghijklmnopqrstuvwxyz0123456789-") >= name.length;
}

/* SigV4 covers the host and the region, so a store that names others needs a new signature. */
static bool reroute(Remote *remote, const Signer *used, const HttpReply *reply)
{
    Slice region =
        reply->region[0] != '\0' ? slice_of(reply->region) : refusal_word(reply, "Region");
    bool new_region = is_region_name(region) && !slice_is(region, used->region);
    Url moved = url_split(reply->location != NULL ? reply->location : "");
    bool new_origin =
        slice_is(moved.scheme, "https") || slice_equal(moved.scheme, url_scheme(used->origin));
    pthread_mutex_lock(&remote->lock);
    if (new_region)
        remote_use_aws_region(remote, region);
    if (new_origin)
        remote->signer.origin =
            arena_format(&remote->arena, "%.*s://%.*s", SLICE_ARGS(moved.scheme),
                         SLICE_ARGS(url_host_without_default_port(moved)));
    pthread_mutex_unlock(&remote->lock);
    return new_region || new_origin;
}

bool remote_get(Remote *remote, Fetcher *fetcher, SignRequest target, HttpRequest request,
                HttpReply *reply, Error *err)
{
    for (int reroutes = 0;; reroutes++) {
        pthread_mutex_lock(&remote->lock);
        Signer signer = remote->signer;
        pthread_mutex_unlock(&remote->lock);
        Buffer url = {0};
        append_url(&url, remote, &signer, target);
        request.url = buffer_text(&url);
        request.follows_redirects = signer.flavour != FLAVOUR_V4;
        bool answered = http_send(fetcher, &request, reply, err);
        buffer_free(&url);
        if (!answered || reply->status / 100 == 2)
            return answered;
        if (request.follows_redirects || reroutes == MAX_REROUTES
            || !reroute(remote, &signer, reply))
            return refusal_explain(reply, remote->expiry, err);
    }
}
