/* The catalogue, as the settings ask for it. */
#pragma once
#include "app/options.h"
#include "classify/catalogue.h"

MUST_USE Catalogue *rules_load(const Settings *settings, Error *err);

/* The same in two steps. The user's own rules are loaded, or refused, in the first. The built-in
 * ones alone load on another thread, while the caller does something else. */
typedef struct RulesLoad RulesLoad;

MUST_USE RulesLoad *rules_begin(const Settings *settings, Error *err);
MUST_USE Catalogue *rules_finish(RulesLoad *load, Error *err); /* frees `load` */
