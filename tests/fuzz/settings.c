/* Config files, the command line and lists of sources. No command runs, and no source is opened. */
#include "app/cli/command_line.h"
#include "app/cli/config.h"
#include "obs/source.h"
#include "tests/fuzz/fuzz.h"

void fuzz_prepare(void)
{
    for (OptionId id = OPTION_NONE + 1; id < OPTION_COUNT; id++)
        if (option_table[id].variable != NULL)
            unsetenv(option_table[id].variable);
}

/* Whatever was accepted can be read, and is within its bounds. */
static void check_settings(const Settings *settings)
{
    for (OptionId id = OPTION_NONE + 1; id < OPTION_COUNT; id++) {
        const Option *option = &option_table[id];
        if (settings->values[id] == NULL)
            continue;
        if (option->choices != NULL && !option->is_list)
            REQUIRE((int)setting_choice(settings, id) < option->choices->count);
        if (option->most == 0)
            continue;
        double value =
            option->has_decimals ? setting_decimal(settings, id) : setting_number(settings, id, 0);
        REQUIRE(value >= option->least && value <= option->most);
    }
}

static void config_file(Slice input)
{
    Settings settings = {0};
    Error err = {0};
    if (config_read(fuzz_file("config.yaml", input), &settings, fuzz_arena(), &err))
        check_settings(&settings);
    else
        require_explained(&err);
}

/* A word on each line. */
static void command_line(Slice input)
{
    const char **words = ARENA_ARRAY(fuzz_arena(), const char *, slice_count(input, '\n') + 2);
    for (size_t i = 0; input.length > 0; i++) {
        words[i] = fuzz_line(&input);
        if (strcasestr(words[i], "--config") != NULL) /* it would open the path that follows */
            return;
    }
    Invocation call;
    Error err = {0};
    if (command_line_parse(words, &call, &err)) {
        check_settings(&call.settings);
    } else {
        require_explained(&err);
        REQUIRE(err.kind == ERROR_USAGE);
    }
    invocation_free(&call);
}

static void source_list_file(Slice input)
{
    SpecList specs = {0};
    Error err = {0};
    if (source_expand(arena_format(fuzz_arena(), "@%s", fuzz_file("list", input)), &specs, &err))
        REQUIRE(specs.count > 0);
    else
        require_explained(&err);
    for (size_t i = 0; i < specs.count; i++)
        REQUIRE(specs.items[i][0] != '\0' && strpbrk(specs.items[i], "\r\n") == NULL);
    spec_list_free(&specs);
}

void fuzz_one(Slice input)
{
    static FuzzPart *const parts[] = {config_file, command_line, source_list_file};
    fuzz_one_of(input, parts, COUNT(parts));
}
