#include "app/command.h"
#include "app/output/terminal.h"
#include "base/memory.h"

#include <curl/curl.h>
#include <jansson.h>

enum {
    TIMEOUT_MS = 4000,
    MAX_ANSWER_BYTES = 1024,
};

/* A service that listens on every address is asked on loopback. */
static char *probe_url(const Settings *settings)
{
    Slice address = slice_of(setting_text(settings, OPTION_LISTEN));
    const char *loopback = "";
    if (slice_skip(&address, "0.0.0.0:"))
        loopback = "127.0.0.1:";
    else if (slice_skip(&address, "[::]:"))
        loopback = "[::1]:";
    const char *scheme = setting_is_on(settings, OPTION_TLS_CERT) ? "https" : "http";
    return memory_format("%s://%s%.*s/readyz", scheme, loopback, SLICE_ARGS(address));
}

static size_t keep_answer(char *data, size_t size, size_t count, void *context)
{
    Buffer *answer = context;
    buffer_append(answer,
                  slice_head((Slice){data, size * count}, MAX_ANSWER_BYTES - answer->length));
    return size * count;
}

/* The certificate names the service's public host, not this address, and no secret is sent. */
static CURLcode ask(const char *url, long *status, Buffer *answer)
{
    CURL *curl = curl_easy_init();
    if (curl == NULL)
        return CURLE_FAILED_INIT;
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_SSL_VERIFYPEER, 0L);
    curl_easy_setopt(curl, CURLOPT_SSL_VERIFYHOST, 0L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, (long)TIMEOUT_MS);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, keep_answer);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, answer);
    CURLcode code = curl_easy_perform(curl);
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, status);
    curl_easy_cleanup(curl);
    return code;
}

static bool explain_refusal(long status, Buffer *answer, Error *err)
{
    json_t *body = json_loads(buffer_text(answer), 0, NULL);
    const char *reason = "it gave no reason";
    json_unpack(body, "{s{ss}}", "error", "message", &reason);
    error_set(err, ERROR_TRANSIENT, "the service is not ready (HTTP %ld): %s", status, reason);
    json_decref(body);
    return false;
}

static bool run(const Invocation *call, Error *err)
{
    const char *address = setting_text(&call->settings, OPTION_LISTEN);
    if (strchr(address, ':') == NULL || strpbrk(address, "/@=?#") != NULL)
        return error_set(err, ERROR_USAGE, "--listen takes HOST:PORT, such as 127.0.0.1:8470");
    char *url = probe_url(&call->settings);
    Buffer answer = {0};
    long status = 0;
    CURLcode code = ask(url, &status, &answer);
    bool ok = code == CURLE_OK
        ? status == 200 || explain_refusal(status, &answer, err)
        : error_set(err, ERROR_TRANSIENT, "no answer from %s (%s)", url, curl_easy_strerror(code));
    if (ok)
        terminal_say("the service is ready");
    buffer_free(&answer);
    free(url);
    return ok;
}

const Command health_command = {
    .name = "health",
    .summary = "Ask the service on this machine whether it is ready",
    .details = "Give it the settings of `serve`. It exits with 0 if /readyz answers 200, and else "
               "with 1 and the reason, within 4 seconds. With --tls-cert it speaks HTTPS, and "
               "accepts any certificate.",
    .options = OPTIONS(OPTION_LISTEN, OPTION_TLS_CERT),
    .run = run,
};
