/* Reads a range of an object, whatever the server makes of the Range header. */
#include "obs/remote/page.h"
#include "obs/remote/remote.h"
#include "obs/spool.h"

#include <inttypes.h>
#include <stdio.h>

#define MAX_COPY_BYTES (INT64_C(16) << 30)
#define MAX_RANGE_BYTES (INT64_C(1) << 40)
#define PROGRESS_BYTES (64 * KIB) /* a request that brings this much has not failed */

/* One request. */
typedef struct {
    Remote *remote;
    Fetcher *fetcher;
    const char *whole_key;
    const ObjectInfo *pinned;
    int64_t start, end; /* the bytes wanted */
    Buffer *out;
    int64_t received;
    Source *spool; /* takes the whole body, if the server ignores Range */
    Error fault;
    HttpReply reply;
    ObjectInfo info;
} Transfer;

static bool keep_whole(Transfer *transfer, Slice bytes)
{
    if (transfer->spool == NULL)
        transfer->spool = spool_new("", transfer->remote->spool_folder);
    return transfer->received <= MAX_COPY_BYTES
        ? spool_append(transfer->spool, bytes, &transfer->fault)
        : error_set(&transfer->fault, ERROR_INVALID,
                    "the server ignores ranges, and the file is over the limit of 16 GiB");
}

static bool take_bytes(void *context, const HttpReply *reply, Slice bytes)
{
    Transfer *transfer = context;
    if (reply->range_start > transfer->start)
        return error_set(&transfer->fault, ERROR_INVALID, "the server sent another range");
    int64_t position = reply->range_start + transfer->received;
    transfer->received += (int64_t)bytes.length;
    Slice before_end = slice_head(bytes, (size_t)MAX(transfer->end - position, 0));
    buffer_append(transfer->out,
                  slice_from(before_end, (size_t)MAX(transfer->start - position, 0)));
    if (reply->status == HTTP_PARTIAL)
        return position <= transfer->end + 1;
    if (transfer->start > 0 || reply->content_length == UNKNOWN_SIZE)
        return keep_whole(transfer, bytes);
    return before_end.length == bytes.length;
}

static ObjectInfo describe(const Transfer *transfer)
{
    const HttpReply *reply = &transfer->reply;
    ObjectInfo info = {.size = reply->content_length, .modified = reply->modified};
    if (reply->status == HTTP_PARTIAL)
        info.size = reply->total_size;
    else if (info.size == UNKNOWN_SIZE)
        info.size = transfer->received;
    object_info_set_etag(&info, slice_of(reply->etag));
    return info;
}

static bool send_request(Transfer *transfer, bool ranged, Error *err)
{
    char range[64];
    char match[sizeof transfer->pinned->version + 16];
    const char *headers[3] = {0};
    size_t count = 0;
    /* OBS wants a last byte greater than the first. */
    snprintf(range, sizeof range, "Range: bytes=%" PRId64 "-%" PRId64, transfer->start,
             MAX(transfer->end - 1, transfer->start + 1));
    if (ranged)
        headers[count++] = range;
    const char *version = transfer->pinned != NULL ? transfer->pinned->version : "";
    snprintf(match, sizeof match, "If-Match: \"%s\"", version);
    if (version[0] != '\0' && strpbrk(version, "\"\r\n") == NULL) /* a weak ETag never matches */
        headers[count] = match;
    HttpRequest request = {.headers = headers, .sink = take_bytes, .context = transfer};
    bool ok = remote_get(transfer->remote, transfer->fetcher,
                         (SignRequest){.key = transfer->whole_key}, request, &transfer->reply, err);
    transfer->info = describe(transfer);
    if (transfer->fault.kind == ERROR_NONE)
        return ok;
    *err = transfer->fault;
    return false;
}

/* A 416 need not describe the object, so ask for its first bytes, or for all of an empty one. */
static bool describe_past_end(Transfer *transfer, Error *err)
{
    int64_t wanted_start = transfer->start;
    transfer->start = transfer->end = 0;
    bool ok = wanted_start > 0 && send_request(transfer, true, err);
    if (!ok && transfer->reply.status == HTTP_RANGE_PAST_END)
        ok = send_request(transfer, false, err);
    return ok
        && (transfer->info.size <= wanted_start
            || error_set(err, ERROR_TRANSIENT, "the object keeps changing; try again"));
}

static void keep_copy(Transfer *transfer)
{
    Remote *remote = transfer->remote;
    pthread_mutex_lock(&remote->lock);
    remote_drop_copy(remote);
    remote->copy = (Copy){transfer->spool, memory_copy_text(transfer->whole_key), transfer->info};
    pthread_mutex_unlock(&remote->lock);
}

static bool transfer_run(Transfer *transfer, Error *err)
{
    bool ok = send_request(transfer, true, err)
        || (transfer->reply.status == HTTP_RANGE_PAST_END && describe_past_end(transfer, err));
    if (ok && transfer->spool != NULL && transfer->received > transfer->end)
        keep_copy(transfer);
    else
        source_free(transfer->spool);
    return ok;
}

/* Asks for what is still missing until the range is whole. Pieces are joined only if their
 * ETags prove them to be of one state. */
static bool download(const Transfer *plan, ObjectInfo *info, Error *err)
{
    Buffer *out = plan->out;
    size_t length_before = out->length;
    size_t most_held = 0;
    for (int failures = 0;;) {
        Transfer transfer = *plan;
        size_t held = out->length - length_before;
        transfer.start += (int64_t)held;
        bool ok = transfer_run(&transfer, err);
        if (ok || out->length - length_before > held) {
            if (held > 0
                && (info->size != transfer.info.size
                    || strcmp(info->version, transfer.info.version) != 0)) {
                out->length = length_before;
                ok = error_set(err, ERROR_TRANSIENT, "the object keeps changing; try again");
            }
            *info = transfer.info;
        }
        held = out->length - length_before;
        if (ok && plan->start + (int64_t)held >= MIN(plan->end, info->size))
            return true;
        if (ok)
            error_set(err, ERROR_TRANSIENT, "the server sent only part of the range; try again");
        if (err->kind != ERROR_TRANSIENT)
            return false;
        if (info->version[0] == '\0')
            out->length = length_before;
        if (held >= most_held + PROGRESS_BYTES && out->length > length_before)
            most_held = held;
        else if (!http_back_off(plan->fetcher, ++failures, &transfer.reply))
            return false;
    }
}

/* False if there is no copy to read from. A copy is dropped once its end has been read. */
static bool read_copy(const Transfer *plan, ObjectInfo *info)
{
    Remote *remote = plan->remote;
    Range range = {.offset = plan->start, .length = (size_t)(plan->end - plan->start)};
    Error ignored;
    pthread_mutex_lock(&remote->lock);
    bool found = remote->copy.spool != NULL && strcmp(remote->copy.key, plan->whole_key) == 0
        && source_read(remote->copy.spool, NULL, "", range, plan->out, info, &ignored);
    if (found) {
        *info = remote->copy.info;
        if (plan->end >= info->size)
            remote_drop_copy(remote);
    }
    pthread_mutex_unlock(&remote->lock);
    return found;
}

bool remote_read(Source *source, Fetcher *fetcher, const char *key, Range range, Buffer *out,
                 ObjectInfo *info, Error *err)
{
    Remote *remote = (Remote *)source;
    bool joined = remote->base[0] != '\0' && key[0] != '\0';
    char *whole_key = memory_format("%s%s%s", remote->base, joined ? "/" : "", key);
    int64_t start = MIN(range.offset, INT64_MAX - MAX_RANGE_BYTES - 1);
    Transfer plan = {
        .remote = remote,
        .fetcher = fetcher,
        .whole_key = whole_key,
        .pinned = range.pinned,
        .start = start,
        .end = start + (int64_t)MIN(range.length, (size_t)MAX_RANGE_BYTES),
        .out = out,
    };
    bool ok = read_copy(&plan, info) || download(&plan, info, err);
    free(whole_key);
    return ok;
}
