#include "app/api/cookie.h"

#include "app/serve/monitor.h"

#include <inttypes.h>

#define SESSION_SECONDS (14 * DAY_US / SECOND_US)

/* Other secrets are sealed with the same key, and must not pass for a session. */
#define PURPOSE "session "

/* Lax, since people arrive by links from elsewhere. With no Path, it holds beside /login, which is
 * right below a proxy's prefix too. */
static void add_cookie(const Request *request, Response *response, const char *value,
                       int64_t lifetime_s)
{
    const Settings *settings = monitor_settings(request->context);
    Slice origin = slice_of(field_find(&request->headers, "Origin"));
    bool is_secure =
        setting_text(settings, OPTION_TLS_CERT) != NULL || slice_starts_with(origin, "https://");
    response_add_header(response, "Set-Cookie",
                        arena_format(&response->arena,
                                     SESSION_COOKIE "=%s; Max-Age=%" PRId64
                                                    "; HttpOnly; SameSite=Lax%s",
                                     value, lifetime_s, is_secure ? "; Secure" : ""));
}

bool session_cookie_set(const Request *request, Response *response, const char *token, Error *err)
{
    int64_t expires_s = clock_now() / SECOND_US + SESSION_SECONDS;
    char *sealed =
        vault_seal(monitor_service(request->context)->vault,
                   arena_format(&response->arena, PURPOSE "%" PRId64 " %s", expires_s, token), err);
    if (sealed == NULL)
        return false;
    add_cookie(request, response, sealed, SESSION_SECONDS);
    free(sealed);
    return true;
}

void session_cookie_clear(const Request *request, Response *response)
{
    add_cookie(request, response, "", 0);
}

const char *session_cookie_token(Request *request)
{
    Slice sealed = request_cookie(request, SESSION_COOKIE);
    if (sealed.length == 0)
        return NULL;
    Error ignored = {0};
    char *text = vault_unseal(monitor_service(request->context)->vault,
                              arena_copy(&request->arena, sealed), &ignored);
    Slice rest = slice_of(text);
    int64_t expires_s = 0;
    bool is_good = slice_skip(&rest, PURPOSE) && slice_take_digits(&rest, &expires_s)
        && slice_skip(&rest, " ") && clock_now() / SECOND_US <= expires_s;
    const char *token = is_good ? arena_copy(&request->arena, rest) : NULL;
    free(text);
    return token;
}
