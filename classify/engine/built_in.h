/* The rules in the binary. Their YAML takes longer to parse than a small job takes to ingest, so
 * the result is cached. */
#pragma once
#include "classify/engine/rule_file.h"

/* Fills `out`, which is empty. */
MUST_USE bool built_in_read(const char *cache_folder, Arena *arena, Definitions *out, Error *err);

/* The same from a cache entry's content. False, with `out` left empty, if it makes no sense. */
MUST_USE bool built_in_decode(Slice content, Arena *arena, Definitions *out);
