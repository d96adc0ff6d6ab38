/* The list of jobs, a page at a time. */
#include "app/api/handlers.h"
#include "app/api/input.h"
#include "app/reports/job_json.h"
#include "base/encode.h"
#include "base/text.h"
#include "model/report_json.h"
#include "storage/display/job_pages.h"

#include <inttypes.h>
#include <openssl/crypto.h>

enum {
    DEFAULT_LIMIT = 100,
    MAX_LIMIT = 1000,
};

typedef struct {
    const char *tenant;
    Language language;
    json_t *jobs;
} JobList;

/* The time, a dot, and the name in hex: safe in a URL as it is. */
static json_t *cursor_to_json(JobCursor cursor)
{
    if (cursor.name == NULL)
        return json_null();
    Buffer text = {0};
    buffer_format(&text, "%" PRId64 ".", cursor.created_at);
    hex_append(&text, cursor.name, strlen(cursor.name));
    json_t *value = json_string(buffer_text(&text));
    buffer_free(&text);
    return value;
}

static bool read_cursor(Request *request, JobCursor *cursor, Error *err)
{
    const char *text = field_find(&request->query, "after");
    if (text == NULL)
        return true;
    Slice rest = slice_of(text);
    char *name = ARENA_ARRAY(&request->arena, char, rest.length + 1);
    size_t length = 0;
    cursor->name = name;
    return (slice_take_digits(&rest, &cursor->created_at) && slice_skip(&rest, ".")
            && OPENSSL_hexstr2buf_ex((unsigned char *)name, rest.length, &length, rest.data, '\0')
            && text_valid_length((Slice){name, length}) == length)
        || error_set(err, ERROR_INVALID, "after must be the `next` of an earlier page");
}

static bool read_time(const Request *request, const char *field, Timestamp *time, Error *err)
{
    const char *text = field_find(&request->query, field);
    *time = text == NULL ? NO_TIME : timestamp_parse(slice_of(text));
    return text == NULL || *time != NO_TIME
        || error_set(err, ERROR_INVALID, "%s must be a time such as 2026-03-09T10:00:00Z", field);
}

static bool read_limit(const Request *request, size_t *limit, Error *err)
{
    const char *text = field_find(&request->query, "limit");
    int64_t number = DEFAULT_LIMIT;
    if (text != NULL
        && !(slice_to_int(slice_of(text), &number) && number > 0 && number <= MAX_LIMIT))
        return error_set(err, ERROR_INVALID, "limit must be a number from 1 to %d", MAX_LIMIT);
    *limit = (size_t)number;
    return true;
}

static bool read_filter(Request *request, JobFilter *filter, Error *err)
{
    *filter = (JobFilter){.tenant_id = request->tenant_id,
                          .owner = field_find(&request->query, "owner"),
                          .name_pattern = field_find(&request->query, "name")};
    return input_check_query(request,
                             NAMES("outcome", "category", "owner", "name", "since", "until",
                                   "limit", "after", "lang"),
                             err)
        && input_query_term(request, "outcome", &outcome_terms, &filter->outcome, err)
        && input_query_term(request, "category", &category_terms, &filter->category, err)
        && read_time(request, "since", &filter->since, err)
        && read_time(request, "until", &filter->until, err)
        && read_limit(request, &filter->limit, err) && read_cursor(request, &filter->after, err);
}

static bool add_job(void *context, const JobSummary *job, Error *err)
{
    (void)err;
    JobList *list = context;
    json_array_append_new(list->jobs, job_summary_to_json(job, list->tenant, list->language));
    return true;
}

bool api_list_jobs(Request *request, Response *response, Error *err)
{
    JobList list = {.tenant = request->tenant, .jobs = json_array()};
    JobFilter filter;
    JobCursor next;
    bool ok = read_filter(request, &filter, err) && input_language(request, &list.language, err)
        && job_page_each(request->db, &filter, add_job, &list, &request->arena, &next, err);
    if (ok)
        response_json(response, 200,
                      json_pack("{sOso}", "jobs", list.jobs, "next", cursor_to_json(next)));
    json_decref(list.jobs);
    return ok;
}
