/* A job in a list: the object of `jobs --json` and of the API. */
#pragma once
#include "storage/display/browse.h"

#include <jansson.h>

MUST_USE json_t *job_summary_to_json(const JobSummary *job, const char *tenant, Language language);
