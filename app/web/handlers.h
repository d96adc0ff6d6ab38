/* The pages, and the data that they fetch. */
#pragma once
#include "app/http/route.h"

Handler web_get_lines, web_get_search;
