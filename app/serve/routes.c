#include "app/serve/routes.h"

#include "app/api/access.h"
#include "app/api/handlers.h"
#include "app/serve/metrics.h"
#include "app/web/handlers.h"

static bool get_health(Request *request, Response *response, Error *err)
{
    (void)request, (void)err;
    response_json(response, 200, json_pack("{ss}", "status", "ok"));
    return true;
}

/* Anyone may ask, so the database's own words, which name hosts and users, stay in the log. */
static bool get_readiness(Request *request, Response *response, Error *err)
{
    (void)err;
    const Snapshot *snapshot = monitor_lock(request->context);
    if (snapshot->is_draining)
        response_error(response, 503, "draining", "the service is draining");
    else if (snapshot->is_disk_low || snapshot->counters.is_disk_full)
        response_error(response, 503, "disk_full", "the disk is full, so reading is paused");
    else if (!snapshot_has_database(snapshot))
        response_error(response, 503, "database_down", "the database is down");
    else
        response_json(response, 200, json_pack("{ss}", "status", "ready"));
    monitor_unlock(request->context);
    return true;
}

static bool get_metrics(Request *request, Response *response, Error *err)
{
    (void)err;
    response_add_header(response, "Content-Type", "text/plain; version=0.0.4; charset=utf-8");
    bool is_operator = strcmp(request->tenant, OPERATOR_TENANT) == 0;
    metrics_append(&response->body, monitor_lock(request->context),
                   is_operator ? NULL : request->tenant);
    monitor_unlock(request->context);
    return true;
}

const Route service_routes[] = {
    {"GET", "/healthz", get_health, RUNS_ON_LOOP, NULL},
    {"GET", "/readyz", get_readiness, RUNS_ON_LOOP, NULL},
    {"GET", "/metrics", get_metrics, RUNS_WITH_DB_IF_UP, admit_tenant},
    {"GET", "/v1/openapi.json", api_get_openapi, RUNS_WITH_DB, admit_tenant},
    {"GET", "/v1/jobs", api_list_jobs, RUNS_WITH_DB, admit_tenant},
    {"GET", "/v1/jobs/{job}", api_get_report, RUNS_WITH_DB, admit_tenant},
    {"PUT", "/v1/jobs/{job}", api_put_job, RUNS_WITH_DB, admit_tenant},
    {"GET", "/v1/jobs/{job}/profile", api_get_profile, RUNS_WITH_DB, admit_tenant},
    {"POST", "/v1/jobs/{job}/artifacts", api_post_artifacts, RUNS_WITH_DB, admit_tenant},
    {"GET", "/v1/webhooks", api_list_webhooks, RUNS_WITH_DB, admit_tenant},
    {"POST", "/v1/webhooks", api_post_webhook, RUNS_WITH_DB, admit_tenant},
    {"DELETE", "/v1/webhooks/{id}", api_delete_webhook, RUNS_WITH_DB, admit_tenant},
    {"GET", "/jobs/{job}", api_get_report_text, RUNS_WITH_DB, admit_tenant_or_link},
    {"GET", "/jobs/{job}/data/lines", web_get_lines, RUNS_WITH_DB, admit_tenant_or_link},
    {"GET", "/jobs/{job}/data/search", web_get_search, RUNS_WITH_DB, admit_tenant_or_link},
    {"GET", "/jobs/{job}/data/profile", web_get_profile, RUNS_WITH_DB, admit_tenant_or_link},
    {"GET", "/jobs/{job}/data/profile-ranking", web_get_profile_ranking, RUNS_WITH_DB,
     admit_tenant_or_link},
    {"GET", "/jobs/{job}/data/profile-trace", web_get_profile_trace, RUNS_WITH_DB,
     admit_tenant_or_link},
    {"GET", "/jobs/{job}/data/profile-matrix", web_get_profile_matrix, RUNS_WITH_DB,
     admit_tenant_or_link},
    {0},
};
