/* A browser's sign-in. The cookie holds the token encrypted, with a last day, so it ends when the
 * token is revoked and is no use as a bearer token. */
#pragma once
#include "app/http/message.h"

#define SESSION_COOKIE "trainwatch_session"

MUST_USE bool session_cookie_set(const Request *request, Response *response, const char *token,
                                 Error *err);
void session_cookie_clear(const Request *request, Response *response);

/* NULL unless the request has a cookie of ours that has not expired. */
const char *session_cookie_token(Request *request);
