#include "app/command.h"
#include "packaging/manual/sections.h"

/* Text in backticks becomes bold. "\&" keeps a leading dot or quote from being a request. */
static void append_roff(Buffer *out, const char *text)
{
    bool is_bold = false;
    buffer_append_text(out, "\\&");
    for (const char *c = text; *c != '\0'; c++) {
        if (*c == '`') {
            is_bold = !is_bold;
            buffer_append_text(out, is_bold ? "\\fB" : "\\fR");
        } else if (*c == '\n') {
            buffer_append_text(out, "\n.IP\n\\&");
        } else if (*c == '\\') {
            buffer_append_text(out, "\\e");
        } else if (*c == '-') {
            buffer_append_text(out, "\\-");
        } else {
            buffer_append_char(out, *c);
        }
    }
}

static void append_term(Buffer *out, const char *dashes, const char *name, const char *operands)
{
    buffer_format(out, ".TP\n\\fB%s", dashes);
    append_roff(out, name);
    if (operands != NULL) {
        buffer_append_text(out, " \\fI");
        append_roff(out, operands);
    }
    buffer_append_text(out, "\\fR\n");
}

static void append_fact(Buffer *out, const char *label, const char *value)
{
    if (value == NULL)
        return;
    buffer_format(out, "%s: \\fB", label);
    append_roff(out, value);
    buffer_append_text(out, "\\fR.\n");
}

void man_append_title(Buffer *out)
{
    buffer_append_text(out, ".TH TRAINWATCH 1 \"\" \"trainwatch " TRAINWATCH_VERSION "\"\n");
}

static void append_command(Buffer *out, const Command *command)
{
    append_term(out, "", command->name, command->arguments);
    append_roff(out, command->summary);
    buffer_append_text(out, ".\n");
    if (command->details != NULL) {
        append_roff(out, command->details);
        buffer_append_char(out, '\n');
    }
    Buffer flags = {0};
    for (const OptionId *id = command->options; *id != OPTION_NONE; id++)
        buffer_format(&flags, "%s--%s", flags.length > 0 ? " " : "", option_table[*id].name);
    if (flags.length > 0) {
        buffer_append_text(out, ".IP\n");
        append_fact(out, "Options", buffer_text(&flags));
    }
    buffer_free(&flags);
}

void man_append_commands(Buffer *out)
{
    for (const Command *const *command = command_table; *command != NULL; command++)
        append_command(out, *command);
}

void man_append_options(Buffer *out)
{
    for (OptionId id = OPTION_NONE + 1; id < OPTION_COUNT; id++) {
        const Option *option = &option_table[id];
        append_term(out, "\\-\\-", option->name, option->placeholder);
        append_roff(out, option->help);
        buffer_append_text(out, ".\n");
        append_fact(out, "Default", option->fallback);
        append_fact(out, "Variable", option->variable);
    }
}
