/* libyaml loads a file in time that is quadratic in its depth and in its anchors, and in many
 * times its size of memory. So a file is measured first. */
#pragma once
#include "base/error.h"
#include "base/slice.h"

enum {
    YAML_MAX_VALUES = 200000
};

/* On failure, `line` is where a limit was passed. Bad syntax is left for the loader to name. */
MUST_USE bool yaml_check_bounds(Slice content, size_t *line, Error *err);
