/* Signed URLs for the service to follow. */
#include "app/api/handlers.h"
#include "app/api/input.h"
#include "app/serve/monitor.h"
#include "app/watch_roots.h"
#include "model/report_json.h"
#include "obs/guard.h"
#include "obs/source.h"
#include "obs/url.h"
#include "storage/display/job_pages.h"
#include "storage/service/watches.h"

enum {
    MAX_URLS_A_REQUEST = 256,
    MAX_URLS_A_JOB = 10000,
    MAX_URL_BYTES = 8192,
};

/* The scheme comes first: source_open() would take anything else for a path, or use our keys. */
static bool plan_watch(Request *request, const char *url, WatchOrder *order, Error *err)
{
    const ServiceOptions *service = monitor_service(request->context);
    if (!input_check_line("it", url, MAX_URL_BYTES, err))
        return false;
    Slice scheme = url_scheme(url);
    if (!slice_is_ignoring_case(scheme, "https") && !slice_is_ignoring_case(scheme, "http"))
        return error_set(err, ERROR_INVALID, "it must be a signed http:// or https:// URL");
    if (!guard_check_url(service->guard, url, err))
        return false;
    if (url_split(url).query.length == 0)
        return error_set(err, ERROR_INVALID, "it is not signed: it has no query string");
    Source *source = source_open(url, service->spool_folder, err);
    if (source == NULL)
        return false;
    *order = (WatchOrder){.tenant_id = request->tenant_id,
                          .location = arena_copy_text(&request->arena, source_location(source)),
                          .spec = url,
                          .job = field_find(&request->parameters, "job")};
    source_free(source);
    return true;
}

static WatchOrder *plan_watches(Request *request, const json_t *urls, Error *err)
{
    size_t count = json_array_size(urls);
    if (count == 0 || count > MAX_URLS_A_REQUEST) {
        error_set(err, count == 0 ? ERROR_INVALID : ERROR_LIMIT,
                  "urls must be a list of 1 to %d signed URLs", MAX_URLS_A_REQUEST);
        return NULL;
    }
    WatchOrder *orders = ARENA_ARRAY(&request->arena, WatchOrder, count);
    for (size_t i = 0; i < count; i++)
        if (!plan_watch(request, json_string_value(json_array_get(urls, i)), &orders[i], err)) {
            error_wrap(err, "urls[%zu]", i);
            return NULL;
        }
    watch_orders_share_root(orders, count, &request->arena);
    return orders;
}

static bool store_watches(const Request *request, const WatchOrder *orders, size_t count,
                          json_t *locations, Error *err)
{
    const ServiceOptions *service = monitor_service(request->context);
    Db *db = request->db;
    int64_t job_id = 0, watch_id = 0, total = 0;
    bool ok = db_begin(db, err) && input_ensure_job(request, &job_id, err);
    for (size_t i = 0; ok && i < count; i++) {
        ok = watch_store(db, service->vault, &orders[i], &watch_id, err);
        json_array_append_new(locations, text_to_json(orders[i].location));
    }
    ok = ok && job_count_watches(db, job_id, &total, err)
        && (total <= MAX_URLS_A_JOB
            || error_set(err, ERROR_LIMIT, "a job may have at most %d URLs", MAX_URLS_A_JOB));
    return db_end(db, ok, err);
}

bool api_post_artifacts(Request *request, Response *response, Error *err)
{
    json_t *body = input_body(request, NAMES("urls"), err);
    if (body == NULL)
        return false;
    const json_t *urls = json_object_get(body, "urls");
    const WatchOrder *orders = plan_watches(request, urls, err);
    json_t *locations = json_array();
    bool ok =
        orders != NULL && store_watches(request, orders, json_array_size(urls), locations, err);
    if (ok)
        response_json(response, 202,
                      json_pack("{sssO}", "job", orders->job, "locations", locations));
    json_decref(locations);
    json_decref(body);
    return ok;
}
