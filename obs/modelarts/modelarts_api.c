/* Signed calls to the ModelArts API. */
#include "obs/http.h"
#include "obs/modelarts/modelarts.h"
#include "obs/remote/sign.h"
#include "obs/url.h"

#define MAX_ANSWER_BYTES (8 * MIB)
#define MAX_ANSWER_VALUES 200000 /* jansson takes up to 250 bytes for each */

static bool collect(void *context, const HttpReply *reply, Slice bytes)
{
    (void)reply;
    Buffer *answer = context;
    buffer_append(answer, bytes);
    return answer->length <= MAX_ANSWER_BYTES;
}

static const char *const *signed_headers(Arena *arena, const Project *project, const char *path,
                                         const char *body)
{
    const char *time = sign_time(arena, clock_now());
    const Parameter headers[] = {
        {"content-type", "application/json"},
        {"host", arena_copy(arena, url_split(project->origin).host)},
        {"x-project-id", project->id},
        {"x-sdk-date", time},
        {"x-security-token", project->token},
    };
    ApiCall call = {.method = body != NULL ? "POST" : "GET",
                    .path = path,
                    .headers = headers,
                    .header_count = COUNT(headers) - (project->token == NULL),
                    .time = time,
                    .body = body};
    const char **lines = ARENA_ARRAY(arena, const char *, COUNT(headers) + 2);
    for (size_t i = 0; i < call.header_count; i++)
        lines[i] = arena_format(arena, "%s: %s", headers[i].name, headers[i].value);
    Buffer signature = {0};
    sign_api_call(&signature, project->access_key, project->secret_key, &call);
    lines[call.header_count] = arena_format(arena, "Authorization: %s", buffer_text(&signature));
    buffer_free(&signature);
    return lines;
}

static bool explain_status(long status, Error *err)
{
    switch (status) {
    case 401:
        return error_set(err, ERROR_DENIED,
                         "ModelArts refuses the signature; check the OBS keys and the clock");
    case 403:
        return error_set(err, ERROR_DENIED, "the key may not read this project's training jobs");
    case 400:
    case 404:
        return error_set(err, ERROR_MISSING,
                         "ModelArts has no such project, job or log; check the project's id and "
                         "MODELARTS_ENDPOINT");
    default:
        return status == 408 || status == 429 || status >= 500
            ? error_set(err, ERROR_TRANSIENT, "ModelArts is busy or down; try again later")
            : error_set(err, ERROR_INVALID, "ModelArts refused the call; check MODELARTS_ENDPOINT");
    }
}

/* Only the code is quoted: the gateway's messages echo the signed headers. */
static void explain(const HttpReply *reply, Error *err)
{
    json_t *body = json_loadb(reply->error_body.data, reply->error_body.length, 0, NULL);
    Slice code = slice_of(json_string_value(json_object_get(body, "error_code")));
    Slice service = slice_head(code, slice_find(code, "."));
    bool plain =
        modelarts_is_name(service) && modelarts_is_name(slice_from(code, service.length + 1));
    Error meaning;
    explain_status(reply->status, &meaning);
    error_set(err, meaning.kind, "%s (HTTP %ld%s%s)", meaning.message, reply->status,
              plain ? " " : "", plain ? code.data : "");
    json_decref(body);
}

static json_t *parse(const HttpReply *reply, Slice answer, Error *err)
{
    if (reply->status / 100 != 2) {
        explain(reply, err);
        return NULL;
    }
    if (reply->stopped) {
        error_set(err, ERROR_INVALID, "an answer is over %zu MiB", MAX_ANSWER_BYTES / MIB);
        return NULL;
    }
    if (slice_count(answer, ',') + slice_count(answer, '{') + slice_count(answer, '[')
        > MAX_ANSWER_VALUES) {
        error_set(err, ERROR_INVALID, "an answer is past the limit of %d values",
                  MAX_ANSWER_VALUES);
        return NULL;
    }
    json_t *value = json_loadb(answer.data, answer.length, JSON_ALLOW_NUL, NULL);
    if (json_is_object(value))
        return value;
    json_decref(value);
    error_set(err, ERROR_INVALID, "the answer is not the API's JSON; check MODELARTS_ENDPOINT");
    return NULL;
}

static json_t *call_once(const Project *project, Fetcher *fetcher, const char *route,
                         const char *body, HttpReply *reply, Error *err)
{
    Arena arena = {0};
    Buffer answer = {0};
    const char *path = arena_format(&arena, "/v2/%s/%s", project->id, route);
    HttpRequest request = {.url = arena_format(&arena, "%s%s", project->origin, path),
                           .headers = signed_headers(&arena, project, path, body),
                           .body = body,
                           .sink = collect,
                           .context = &answer};
    json_t *value =
        http_send(fetcher, &request, reply, err) ? parse(reply, buffer_slice(&answer), err) : NULL;
    buffer_free(&answer);
    arena_free(&arena);
    return value;
}

json_t *modelarts_call(const Project *project, Fetcher *fetcher, const char *route,
                       const char *body, Error *err)
{
    for (int failures = 1;; failures++) {
        HttpReply reply;
        json_t *value = call_once(project, fetcher, route, body, &reply, err);
        if (value != NULL || err->kind != ERROR_TRANSIENT
            || !http_back_off(fetcher, failures, &reply))
            return value;
    }
}
