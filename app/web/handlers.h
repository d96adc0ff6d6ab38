/* The pages, and the data that they fetch. */
#pragma once
#include "app/http/route.h"

Handler web_get_lines, web_get_search;
Handler web_get_profile, web_get_profile_ranking, web_get_profile_trace, web_get_profile_matrix;
