/* Learns an object's size and version with as little of its body as the server allows.
 * The method is signed, so HEAD is no choice. */
#include "obs/remote/page.h"
#include "obs/remote/remote.h"

#include <stdio.h>

#define MAX_COUNTED_BYTES (INT64_C(16) << 30)

/* A body is read through only when its length is the one sign of a change. */
static bool count_bytes(void *context, const HttpReply *reply, Slice bytes)
{
    int64_t *received = context;
    *received += (int64_t)bytes.length;
    bool described = reply->content_length != UNKNOWN_SIZE || reply->etag[0] != '\0';
    return *received <= (described ? (int64_t)KIB : MAX_COUNTED_BYTES);
}

static ObjectInfo describe(const HttpReply *reply, int64_t received)
{
    ObjectInfo info = {.size = reply->content_length, .modified = reply->modified};
    if (reply->status == HTTP_PARTIAL)
        info.size = reply->total_size;
    else if (info.size == UNKNOWN_SIZE && !reply->stopped)
        info.size = received;
    object_info_set_etag(&info, slice_of(reply->etag));
    return info;
}

static bool probe_once(Remote *remote, Fetcher *fetcher, const char *known_version,
                       HttpReply *reply, ObjectInfo *info, Error *err)
{
    char condition[sizeof info->version + 32];
    bool conditional = known_version[0] != '\0' && strlen(known_version) < sizeof info->version
        && strpbrk(known_version, "\r\n") == NULL;
    const char *quote = strchr(known_version, '"') != NULL ? "" : "\""; /* a weak one has its own */
    snprintf(condition, sizeof condition, "If-None-Match: %s%s%s", quote, known_version, quote);
    const char *headers[] = {"Range: bytes=0-1", conditional ? condition : NULL, NULL};
    int64_t received = 0;
    SignRequest target = {.key = remote->base};
    HttpRequest request = {.headers = headers, .sink = count_bytes, .context = &received};
    bool ok = remote_get(remote, fetcher, target, request, reply, err);
    if (!ok && reply->status == HTTP_RANGE_PAST_END) { /* it is empty */
        request.headers++;
        ok = remote_get(remote, fetcher, target, request, reply, err);
    }
    if (conditional && reply->status == HTTP_UNCHANGED) {
        *info = (ObjectInfo){.size = UNKNOWN_SIZE, .modified = reply->modified};
        snprintf(info->version, sizeof info->version, "%s", known_version);
        return true;
    }
    if (ok)
        *info = describe(reply, received);
    return ok;
}

bool remote_probe(Remote *remote, Fetcher *fetcher, const char *known_version, ObjectInfo *info,
                  Error *err)
{
    const char *version = slice_of(known_version).data;
    HttpReply reply;
    for (int failures = 1; !probe_once(remote, fetcher, version, &reply, info, err); failures++)
        if (err->kind != ERROR_TRANSIENT || !http_back_off(fetcher, failures, &reply))
            return false;
    return true;
}

bool remote_is_problem(const Error *fault)
{
    return fault->kind == ERROR_MISSING || fault->kind == ERROR_EXPIRED
        || fault->kind == ERROR_DENIED;
}
