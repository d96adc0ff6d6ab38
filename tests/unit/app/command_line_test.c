#include "app/cli/command_line.h"

#include "tests/unit/unit.h"

#include <stdlib.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static Invocation parsed(const char *const *words)
{
    Invocation call;
    Error err = {0};
    if (!command_line_parse(words, &call, &err))
        fail_msg("%s", err.message);
    return call;
}

TEST(flags_stand_anywhere)
{
    Invocation call = parsed(WORDS("--json", "ingest", "a", "--job=x=y", "-", "--workers", "3"));
    assert_ptr_equal(call.command, &ingest_command);
    assert_int_equal(call.argument_count, 2);
    assert_string_equal(call.arguments[1], "-");
    assert_true(setting_is_on(&call.settings, OPTION_JSON));
    assert_false(setting_is_on(&call.settings, OPTION_ALL));
    assert_string_equal(setting_text(&call.settings, OPTION_JOB), "x=y");
    assert_int_equal(setting_number(&call.settings, OPTION_WORKERS, 0), 3);
    assert_int_equal(setting_number(&call.settings, OPTION_JOB_DEPTH, -1), -1);
    invocation_free(&call);
}

TEST(two_dashes_end_the_flags)
{
    Invocation call = parsed(WORDS("why", "--", "--json"));
    assert_string_equal(call.arguments[0], "--json");
    assert_false(setting_is_on(&call.settings, OPTION_JSON));
    invocation_free(&call);
}

TEST(a_flag_beats_its_variable_which_beats_the_default)
{
    setenv("TRAINWATCH_LANG", "zh", 1);
    setenv("TRAINWATCH_TENANT", "", 1);
    Invocation inherited = parsed(WORDS("jobs"));
    Invocation flagged = parsed(WORDS("jobs", "--lang", "en"));
    assert_int_equal(setting_choice(&inherited.settings, OPTION_LANG), LANGUAGE_ZH);
    assert_int_equal(setting_choice(&flagged.settings, OPTION_LANG), LANGUAGE_EN);
    assert_string_equal(setting_text(&inherited.settings, OPTION_TENANT), "default");
    invocation_free(&inherited);
    invocation_free(&flagged);
    unsetenv("TRAINWATCH_LANG");
}

TEST(a_wrong_variable_troubles_only_the_commands_that_use_it)
{
    setenv("TRAINWATCH_WORKERS", "many", 1);
    Invocation call = parsed(WORDS("db", "stop"));
    assert_ptr_equal(call.command, &db_stop_command);
    invocation_free(&call);
    Error err;
    assert_false(command_line_parse(WORDS("ingest", "a"), &call, &err));
    assert_contains(err.message, "TRAINWATCH_WORKERS takes a whole number");
    invocation_free(&call);
    unsetenv("TRAINWATCH_WORKERS");
}

TEST(mistakes_are_named)
{
    static const struct {
        const char *words[5];
        const char *message;
    } cases[] = {
        {{"jobs", "--jsno"}, "unknown option --jsno; did you mean --json?"},
        {{"jobs", "--frobnicate"}, "unknown option --frobnicate"},
        {{"jobs", "-j"}, "unknown option -j; options start with --"},
        {{"jobs", "--csv"}, "jobs has no option --csv"},
        {{"jobs", "--json=1"}, "--json takes no value"},
        {{"jobs", "extra"}, "jobs takes no arguments"},
        {{"why", "a", "--tenant"}, "--tenant needs a value: --tenant NAME"},
        {{"ingest", "a", "--workers", "0"}, "--workers takes a whole number from 1 to 64"},
        {{"logs", "a", "--rank", "4294967296"}, "--rank takes a whole number from 0 to 2147483647"},
        {{"https://store.example/a.log?Signature=secret"}, "unknown command"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Invocation call;
        Error err;
        assert_false(command_line_parse(cases[i].words, &call, &err));
        assert_int_equal(err.kind, ERROR_USAGE);
        assert_string_equal(err.message, cases[i].message);
        invocation_free(&call);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flags_stand_anywhere),
        cmocka_unit_test(two_dashes_end_the_flags),
        cmocka_unit_test(a_flag_beats_its_variable_which_beats_the_default),
        cmocka_unit_test(a_wrong_variable_troubles_only_the_commands_that_use_it),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
