/* The text of "Copy report". */
#include "app/api/input.h"
#include "app/forum/post.h"
#include "app/web/handlers.h"
#include "storage/reports.h"

bool web_get_markdown(Request *request, Response *response, Error *err)
{
    Language language;
    Report report;
    int64_t job_id = 0;
    if (!input_language(request, &language, err) || !input_find_job(request, &job_id, err)
        || !report_load(request->db, job_id, &request->arena, &report, err))
        return false;
    Buffer post = {0};
    post_append(&post, &report, language);
    response_json(response, 200, json_pack("{ss}", "markdown", buffer_text(&post)));
    buffer_free(&post);
    return true;
}
