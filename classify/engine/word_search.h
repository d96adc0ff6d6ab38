/* Builds the Vectorscan database of a prefilter's words, or takes it from the cache. */
#pragma once
#include "classify/engine/prefilter.h"

/* A word's id is its place. Free it with hs_free_database(). */
MUST_USE hs_database_t *word_search_new(Word *const *words, size_t count, const char *cache_folder,
                                        const char *name, Error *err);
