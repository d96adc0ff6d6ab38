/* Help, written from the tables of commands and options. */
#pragma once
#include "app/command.h"
#include "base/buffer.h"

void help_append_overview(Buffer *out);
void help_append_command(Buffer *out, const Command *command);
void help_append_usage(Buffer *out, const Command *command); /* its first line */
