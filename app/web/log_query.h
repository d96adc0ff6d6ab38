/* What the requests for lines and for hits have in common. A mistake is ERROR_INVALID. */
#pragma once
#include "app/http/message.h"
#include "classify/engine/finder.h"
#include "storage/display/log_text.h"

#define LAST_LINE (INT64_MAX / 2)

/* An absent or empty parameter reads as NULL. */
const char *log_query_text(const Request *request, const char *name);

/* ?path=&generation= */
MUST_USE bool log_query_file(Request *request, int64_t job_id, LogFile *file, Error *err);

/* ?q=&regex=1&case=1. Without q, `*finder` is NULL. */
MUST_USE bool log_query_finder(const Request *request, Finder **finder, Error *err);
