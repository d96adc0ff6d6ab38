#include "app/cli/command_line.h"
#include "app/cli/help.h"
#include "app/home.h"
#include "app/output/terminal.h"
#include "app/status.h"

#include <stdio.h>

static bool run_command(const Invocation *call, Error *err)
{
    if (call->command->run(call, err))
        return true;
    home_blame_disk(&call->settings, err);
    return false;
}

static bool run(const Invocation *call, Error *err)
{
    bool wants_help = setting_is_on(&call->settings, OPTION_HELP);
    if (!wants_help && !setting_is_on(&call->settings, OPTION_VERSION))
        return run_command(call, err);

    Buffer text = {0};
    if (!wants_help)
        buffer_append_text(&text, "trainwatch " TRAINWATCH_VERSION "\n");
    else if (call->command == NULL)
        help_append_overview(&text);
    else
        help_append_command(&text, call->command);
    bool ok = output_flush(&text, err);
    buffer_free(&text);
    return ok;
}

static void point_to_help(const Command *command)
{
    Buffer text = {0};
    if (command == NULL) {
        buffer_append_char(&text, '\n');
        help_append_overview(&text);
    } else {
        help_append_usage(&text, command);
        buffer_format(&text, "`trainwatch %s --help` says more.\n", command->name);
    }
    fputs(buffer_text(&text), stderr);
    buffer_free(&text);
}

int main(int count, char **words)
{
    terminal_prepare();
    Invocation call;
    Error err = {0};
    bool ok = command_line_parse((const char *const *)words + MIN(count, 1), &call, &err)
        && run(&call, &err);
    invocation_free(&call);
    if (ok || output_is_closed())
        return STATUS_DONE;

    terminal_say(err.message);
    if (err.kind != ERROR_USAGE)
        return STATUS_FAILED;
    point_to_help(call.command);
    return STATUS_USAGE;
}
