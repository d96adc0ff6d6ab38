/* The data of a job's timeline. */
#include "app/api/input.h"
#include "app/web/handlers.h"
#include "classify/verdict.h"
#include "storage/reports.h"
#include "storage/timelines.h"

static bool sketch(Request *request, int64_t job_id, const char **json, Error *err)
{
    Report report;
    if (!report_load(request->db, job_id, &request->arena, &report, err))
        return false;
    JobTimeline timeline = timeline_sketch(&report.diagnosis, &request->arena);
    char *text = timeline_to_json_text(&timeline);
    *json = arena_copy_text(&request->arena, text);
    free(text);
    return true;
}

bool web_get_timeline(Request *request, Response *response, Error *err)
{
    int64_t job_id = 0;
    const char *json = NULL;
    if (!input_find_job(request, &job_id, err)
        || !timeline_load(request->db, job_id, &request->arena, &json, err)
        || (json == NULL && !sketch(request, job_id, &json, err)))
        return false;
    response_text(response, 200, "application/json", slice_of(json));
    return true;
}
