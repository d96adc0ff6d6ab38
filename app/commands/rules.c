#include "app/rules.h"

#include "app/command.h"
#include "app/output/table.h"
#include "classify/check.h"
#include "model/report_json.h"
#include "parsers/parser.h"

static json_t *rule_to_json(const Rule *rule, Language language)
{
    return json_pack(
        "{so ss ss ss ss ss so so so so sI}", "id", text_to_json(rule->id), "category",
        term_name(&category_terms, rule->category), "role", term_name(&rule_role_terms, rule->role),
        "confidence", term_name(&confidence_terms, rule->confidence), "blame",
        term_name(&blame_terms, rule->blame), "action", term_name(&action_terms, rule->action),
        "summary", text_to_json(phrase_in(rule->summary, language)), "advice",
        text_to_json(phrase_in(rule->advice, language)), "source", text_to_json(rule->source),
        "file", text_to_json(rule->file), "line", (json_int_t)rule->line);
}

static bool print_objects(const Catalogue *catalogue, Language language, Error *err)
{
    Buffer text = {0};
    for (size_t i = 0; i < catalogue_count(catalogue); i++) {
        json_t *object = rule_to_json(catalogue_rule(catalogue, i), language);
        json_append_line(&text, object);
        json_decref(object);
    }
    bool ok = output_flush(&text, err);
    buffer_free(&text);
    return ok;
}

static bool print_table(const Catalogue *catalogue, Language language, Error *err)
{
    static const Column columns[] = {
        {"rule", false}, {"role", false}, {"category", false}, {"summary", false}};
    Table *table = table_new(columns, COUNT(columns), true);
    bool ok = true;
    for (size_t i = 0; ok && i < catalogue_count(catalogue); i++) {
        const Rule *rule = catalogue_rule(catalogue, i);
        const char *values[] = {
            rule->id,
            term_name(&rule_role_terms, rule->role),
            rule->role == ROLE_MARKER ? NULL : term_name(&category_terms, rule->category),
            phrase_in(rule->summary, language),
        };
        ok = table_add(table, values, err);
    }
    ok = ok && table_finish(table, err);
    table_free(table);
    return ok;
}

static bool list(const Invocation *call, Error *err)
{
    Language language = setting_choice(&call->settings, OPTION_LANG);
    Catalogue *catalogue = rules_load(&call->settings, err);
    bool ok = catalogue != NULL
        && (setting_is_on(&call->settings, OPTION_JSON) ? print_objects(catalogue, language, err)
                                                        : print_table(catalogue, language, err));
    catalogue_free(catalogue);
    return ok;
}

static void parse_example(void *context, Slice line, Arena *arena, Record *record)
{
    (void)context;
    ParseContext start = {KIND_CONSOLE, NO_TIME, NO_TIME, LEVEL_NONE, NO_NUMBER, ""};
    parse_line(&start, line, arena, record);
}

static void say_each(Slice problems)
{
    for (Slice line; slice_next(&problems, '\n', &line);) {
        char *message = slice_copy(line);
        terminal_say(message);
        free(message);
    }
}

static bool print_success(const Catalogue *catalogue, bool ran_examples, Error *err)
{
    size_t examples = 0;
    for (size_t i = 0; i < catalogue_count(catalogue); i++) {
        const Rule *rule = catalogue_rule(catalogue, i);
        examples += rule->examples.count + rule->counterexamples.count;
    }
    Buffer text = {0};
    buffer_format(&text, "%zu rules are sound", catalogue_count(catalogue));
    if (ran_examples)
        buffer_format(&text, ", and their %zu examples pass", examples);
    buffer_append_char(&text, '\n');
    bool ok = output_flush(&text, err);
    buffer_free(&text);
    return ok;
}

static bool examine(const Invocation *call, bool runs_examples, Error *err)
{
    Catalogue *catalogue = rules_load(&call->settings, err);
    if (catalogue == NULL)
        return false;
    Buffer problems = {0};
    size_t count = check_rule_patterns(catalogue, &problems);
    if (runs_examples)
        count += check_rule_examples(catalogue, parse_example, NULL, &problems);
    say_each(buffer_slice(&problems));
    bool ok = count == 0 ? print_success(catalogue, runs_examples, err)
                         : error_set(err, ERROR_INVALID, "%zu %s in the rules", count,
                                     count == 1 ? "mistake" : "mistakes");
    buffer_free(&problems);
    catalogue_free(catalogue);
    return ok;
}

static bool check(const Invocation *call, Error *err)
{
    return examine(call, false, err);
}

static bool test(const Invocation *call, Error *err)
{
    return examine(call, true, err);
}

const Command rules_list_command = {
    .name = "rules list",
    .summary = "List the rules",
    .options = OPTIONS(OPTION_RULES, OPTION_JSON, OPTION_LANG, OPTION_HOME),
    .run = list,
};

const Command rules_check_command = {
    .name = "rules check",
    .summary = "Check the rules' files, patterns and templates",
    .options = OPTIONS(OPTION_RULES, OPTION_HOME),
    .run = check,
};

const Command rules_test_command = {
    .name = "rules test",
    .summary = "Check the rules, and run their examples",
    .options = OPTIONS(OPTION_RULES, OPTION_HOME),
    .run = test,
};
