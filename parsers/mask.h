/* Hides keys, tokens, passwords and URL signatures. Safe on any thread. */
#pragma once
#include "base/buffer.h"

/* Does now the few milliseconds of work that the first text would wait for. */
void mask_prepare(void);

/* Appends `text` with each secret replaced by "***". Lines stay lines. */
void mask_append(Buffer *out, Slice text);
