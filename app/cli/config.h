/* The config file: a YAML mapping from the names of options that have a variable to values. */
#pragma once
#include "app/options.h"
#include "base/arena.h"

/* Checks the whole file. The values live in `arena`. No error quotes the file's text. */
MUST_USE bool config_read(const char *path, Settings *settings, Arena *arena, Error *err);
