/* Lists a prefix, a page at a time. */
#include "base/map.h"
#include "obs/remote/page.h"
#include "obs/remote/remote.h"

#define MAX_PAGE_BYTES (16 * MIB)

enum {
    MAX_PAGES = 100000,
    MAX_EMPTY_PAGES = 1000, /* a store gives some while it passes over deleted keys */
};

typedef struct {
    Remote *remote;
    Fetcher *fetcher;
    const Poll *poll;
    const char *prefix, *max_keys;
    bool any;        /* the prefix holds an object, in the range or not */
    bool reached;    /* the range's end */
    Map markers;     /* the hashes of those that it has followed */
    int empty_pages; /* in a row */
} Listing;

static bool collect(void *context, const HttpReply *reply, Slice bytes)
{
    (void)reply;
    Buffer *body = context;
    buffer_append(body, bytes);
    return body->length <= MAX_PAGE_BYTES;
}

static bool fetch_page_once(Listing *listing, const char *marker, Page *page, HttpReply *reply,
                            Error *err)
{
    const Parameter parameters[] = {
        {"encoding-type", "url"}, /* XML cannot carry every key */
        {"max-keys", listing->max_keys},
        {"prefix", listing->prefix},
        {"marker", marker},
    };
    SignRequest target = {.key = "",
                          .parameters = parameters,
                          .parameter_count = COUNT(parameters) - (marker[0] == '\0')};
    Buffer body = {0};
    page_free(page);
    bool ok = remote_get(listing->remote, listing->fetcher, target,
                         (HttpRequest){.sink = collect, .context = &body}, reply, err)
        && (!reply->stopped
            || error_set(err, ERROR_INVALID, "a page is over %zu MiB", MAX_PAGE_BYTES / MIB))
        && page_parse(buffer_slice(&body), page, err);
    buffer_free(&body);
    return ok;
}

static bool fetch_page(Listing *listing, const char *marker, Page *page, Error *err)
{
    HttpReply reply;
    for (int failures = 1; !fetch_page_once(listing, marker, page, &reply, err); failures++)
        if (err->kind != ERROR_TRANSIENT || !http_back_off(listing->fetcher, failures, &reply))
            return false;
    return true;
}

/* A marker may be opaque, so its order says nothing about progress. */
static bool check_progress(Listing *listing, const Page *page, Error *err)
{
    if (page->next_marker == NULL)
        return true;
    uint64_t hash = slice_hash(slice_of(page->next_marker));
    if (map_get(&listing->markers, BYTES_OF(hash)) != NULL)
        return error_set(err, ERROR_INVALID, "the store gives the same page again and again");
    map_put(&listing->markers, BYTES_OF(hash), listing);
    listing->empty_pages = page->objects.count == 0 ? listing->empty_pages + 1 : 0;
    if (listing->empty_pages == MAX_EMPTY_PAGES)
        return error_set(err, ERROR_INVALID, "%d pages in a row are empty, yet promise more",
                         MAX_EMPTY_PAGES);
    return listing->markers.count < MAX_PAGES
        || error_set(err, ERROR_INVALID, "it is past the limit of %d pages; give a longer prefix",
                     MAX_PAGES);
}

static bool visit_page(Listing *listing, const Page *page, Error *err)
{
    const Remote *remote = listing->remote;
    const Poll *poll = listing->poll;
    size_t base_length = strlen(remote->base);
    for (size_t i = 0; i < page->objects.count; i++) {
        Object object = page->objects.items[i];
        Slice key = slice_of(object.key);
        if (key.length == 0 || !slice_starts_with(key, remote->list_prefix)
            || slice_ends_with(key, "/"))
            continue;
        object.key += base_length + (base_length > 0);
        listing->any = true;
        listing->reached |= poll->range.until != NULL && strcmp(object.key, poll->range.until) >= 0;
        if (key_range_holds(poll->range, object.key) && !poll->visit(poll->context, &object, err))
            return false;
    }
    return true;
}

/* To free(); NULL if the range starts past the prefix. MinIO refuses a marker outside it. */
static char *first_marker(const Remote *remote, const char *after)
{
    if (after[0] == '\0')
        return memory_copy_text("");
    char *marker = memory_format("%s%s%s", remote->base, remote->base[0] != '\0' ? "/" : "", after);
    int side = strncmp(marker, remote->list_prefix, strlen(remote->list_prefix));
    if (side == 0)
        return marker;
    free(marker);
    return side < 0 ? memory_copy_text("") : NULL;
}

static bool visit_pages(Listing *listing, Error *err)
{
    listing->prefix = listing->remote->list_prefix;
    listing->max_keys = "1000";
    char *marker = first_marker(listing->remote, listing->poll->range.after);
    bool ok = true;
    while (ok && marker != NULL) {
        Page page = {0};
        ok = ((fetch_page(listing, marker, &page, err) && check_progress(listing, &page, err))
              || error_wrap(err, "cannot list %s", listing->remote->source.location))
            && visit_page(listing, &page, err);
        free(marker);
        marker = ok && !listing->reached ? memory_copy_text(page.next_marker) : NULL;
        page_free(&page);
    }
    map_free(&listing->markers);
    return ok;
}

/* A new look must see new bytes. */
static void forget_copy(Remote *remote)
{
    pthread_mutex_lock(&remote->lock);
    remote_drop_copy(remote);
    pthread_mutex_unlock(&remote->lock);
}

bool remote_list(Source *source, Fetcher *fetcher, ObjectVisitor *visit, void *context, Error *err)
{
    Remote *remote = (Remote *)source;
    Object single = {.key = "", .info = {.size = UNKNOWN_SIZE, .modified = NO_TIME}};
    forget_copy(remote);
    if (remote->url != NULL)
        return visit(context, &single, err);

    Poll whole = {.range = {.after = ""}, .visit = visit, .context = context};
    Listing listing = {.remote = remote, .fetcher = fetcher, .poll = &whole};
    bool listed = visit_pages(&listing, err);
    if (listing.any || !remote->may_be_object || (!listed && err->kind != ERROR_DENIED))
        return listed;
    /* Not a folder, or the key may read but not list. */
    Buffer nothing = {0};
    Error probe = {0};
    bool found = source_read(source, fetcher, "", (Range){0}, &nothing, &single.info, &probe);
    buffer_free(&nothing);
    if (found)
        return visit(context, &single, err);
    if (!listed || probe.kind == ERROR_MISSING)
        return listed;
    *err = probe;
    return error_wrap(err, "cannot read %s", source->location);
}

static bool poll_url(Remote *remote, Fetcher *fetcher, const Poll *poll, Error *err)
{
    Object object = {.key = "", .info = {.size = UNKNOWN_SIZE, .modified = NO_TIME}};
    Error fault;
    if (!remote_probe(remote, fetcher, poll->known_version, &object.info, &fault)) {
        if (!remote_is_problem(&fault)) {
            *err = fault;
            return error_wrap(err, "cannot read %s", remote->source.location);
        }
        object.problem = &fault;
    }
    return poll->visit(poll->context, &object, err);
}

/* Nothing lies below the name. As an object's name, it is the first key that starts so. */
static bool poll_by_name(Listing *listing, Error *err)
{
    const Remote *remote = listing->remote;
    listing->prefix = remote->base;
    listing->max_keys = "1";
    Page page = {0};
    bool ok = fetch_page(listing, "", &page, err);
    if (!ok) {
        /* A permission may cover only what is below the name. */
        ok =
            err->kind == ERROR_DENIED || error_wrap(err, "cannot list %s", remote->source.location);
    } else if (page.objects.count > 0 && strcmp(page.objects.items[0].key, remote->base) == 0) {
        Object object = {.key = "", .info = page.objects.items[0].info};
        ok = listing->poll->visit(listing->poll->context, &object, err);
    }
    page_free(&page);
    return ok;
}

/* The key may read but not list. Failing that, the listing's refusal in `err` stands. */
static bool poll_unlisted(Remote *remote, Fetcher *fetcher, const Poll *poll, Error *err)
{
    Object object = {.key = ""};
    Error fault;
    return remote_probe(remote, fetcher, poll->known_version, &object.info, &fault)
        && poll->visit(poll->context, &object, err);
}

bool remote_poll(Source *source, Fetcher *fetcher, const Poll *poll, Error *err)
{
    Remote *remote = (Remote *)source;
    forget_copy(remote);
    if (remote->url != NULL)
        return poll_url(remote, fetcher, poll, err);
    Listing listing = {.remote = remote, .fetcher = fetcher, .poll = poll};
    bool listed = visit_pages(&listing, err);
    if (listing.any || !remote->may_be_object || !key_range_holds(poll->range, ""))
        return listed;
    if (listed)
        return poll_by_name(&listing, err);
    return err->kind == ERROR_DENIED && poll_unlisted(remote, fetcher, poll, err);
}

bool remote_is_ordered(const Source *source)
{
    return ((const Remote *)source)->url == NULL;
}
