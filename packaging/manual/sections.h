/* The parts of the man page and the completions that come from the command and option tables. */
#pragma once
#include "base/buffer.h"

void man_append_title(Buffer *out);
void man_append_commands(Buffer *out);
void man_append_options(Buffer *out);

void shell_append_tables(Buffer *out); /* associative arrays that bash and zsh read alike */
void fish_append_rules(Buffer *out);
