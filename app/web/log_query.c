#include "app/web/log_query.h"

#include "app/api/input.h"

enum {
    MAX_WANTED_BYTES = 1000
};

const char *log_query_text(const Request *request, const char *name)
{
    const char *text = field_find(&request->query, name);
    return text != NULL && *text != '\0' ? text : NULL;
}

bool log_query_file(Request *request, int64_t job_id, LogFile *file, Error *err)
{
    const char *path = log_query_text(request, "path");
    int64_t generation = NO_NUMBER;
    if (path == NULL)
        return error_set(err, ERROR_INVALID, "path must name one of the job's files");
    return input_query_number(request, "generation", 1, INT32_MAX, &generation, err)
        && log_file_find(request->db, job_id, path, (int32_t)generation, &request->arena, file,
                         err);
}

bool log_query_finder(const Request *request, Finder **finder, Error *err)
{
    const char *wanted = log_query_text(request, "q");
    int64_t is_regex = 0;
    int64_t minds_case = 0;
    *finder = NULL;
    if (wanted == NULL)
        return true;
    if (strlen(wanted) > MAX_WANTED_BYTES)
        return error_set(err, ERROR_INVALID, "the search is over %d bytes long", MAX_WANTED_BYTES);
    if (input_query_number(request, "regex", 0, 1, &is_regex, err)
        && input_query_number(request, "case", 0, 1, &minds_case, err))
        *finder = finder_new(wanted, is_regex == 1, minds_case == 1, err);
    return *finder != NULL;
}
