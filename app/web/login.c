/* Trades a token for a cookie, and back. */
#include "app/api/cookie.h"
#include "app/web/handlers.h"
#include "app/web/html.h"
#include "base/encode.h"
#include "obs/url.h"
#include "storage/access/tokens.h"

static const char *form_value(Request *request, const char *name)
{
    Buffer value = {0};
    percent_append_decoded(&value, url_parameter(request->body, name), true);
    const char *text = arena_copy(&request->arena, slice_trim(buffer_slice(&value)));
    buffer_free(&value);
    return text;
}

/* Only a job's page is a way onward, so that no link can send a person elsewhere. */
static const char *checked_next(const char *next)
{
    Slice name = slice_of(next);
    if (!slice_skip(&name, "jobs/") || name.length == 0)
        return "";
    for (size_t i = 0; i < name.length; i++) {
        unsigned char c = (unsigned char)name.data[i];
        if (c <= ' ' || c > '~' || strchr("/\\?#", c) != NULL)
            return "";
    }
    return next;
}

static void show_form(Request *request, Response *response, const char *next, bool was_refused)
{
    static const Phrase title = {{"Sign in", "登录"}};
    static const Phrase refusal = {{"That token is unknown or has been revoked. Check that you "
                                    "copied all of it, or ask for a new one.",
                                    "令牌无效或已被撤销。请确认已完整复制，或索取新的令牌。"}};
    Language language = html_language(request);
    html_respond(request, response, was_refused ? 401 : 200, "login.html",
                 HTML_VALUES({"title", phrase_in(title, language)}, {"next", checked_next(next)},
                             {"refusal", was_refused ? phrase_in(refusal, language) : ""},
                             {"unless_refused", was_refused ? "" : "hidden"}));
}

bool web_get_login(Request *request, Response *response, Error *err)
{
    (void)err;
    show_form(request, response, field_find(&request->query, "next"), false);
    return true;
}

bool web_post_login(Request *request, Response *response, Error *err)
{
    const char *token = form_value(request, "token"), *next = form_value(request, "next");
    TokenOwner owner;
    if (!token_verify(request->db, token, &request->arena, &owner, err)) {
        show_form(request, response, next, true);
        return err->kind == ERROR_DENIED;
    }
    response_redirect(response, arena_format(&request->arena, "./%s", checked_next(next)));
    return session_cookie_set(request, response, token, err);
}

bool web_post_logout(Request *request, Response *response, Error *err)
{
    (void)err;
    session_cookie_clear(request, response);
    response_redirect(response, "./login");
    return true;
}
