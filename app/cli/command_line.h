/* From the program's arguments and environment to an invocation. */
#pragma once
#include "app/command.h"

/* `words` follow the program's name, end with NULL and are borrowed. Flags may stand anywhere,
 * up to "--". Free `call` even after a failure, when its command may be set. */
MUST_USE bool command_line_parse(const char *const *words, Invocation *call, Error *err);
void invocation_free(Invocation *call);
