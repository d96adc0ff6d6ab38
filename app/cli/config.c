#include "app/cli/config.h"

#include "app/cli/guess.h"
#include "base/file.h"
#include "base/slips.h"

#include <yaml.h>

#define MAX_CONFIG_BYTES (256 * KIB)

typedef struct {
    const char *path;
    Slice text;
    yaml_parser_t parser;
    yaml_event_t event;
    size_t line; /* of the event, from 1 */
    bool is_seen[OPTION_COUNT];
} Reader;

static bool refuse(const Reader *reader, const char *reason, Error *err)
{
    return error_set(err, ERROR_USAGE, "%s:%zu: %s", reader->path, reader->line, reason);
}

static size_t line_of_problem(const Reader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    if (parser->error == YAML_SCANNER_ERROR && parser->context != NULL
        && strstr(parser->problem, "tab") == NULL)
        return parser->context_mark.line + 1; /* where the unfinished key or quotation began */
    if (parser->error != YAML_READER_ERROR)
        return parser->problem_mark.line + 1;
    size_t line = 1;
    for (size_t i = 0; i < MIN(parser->problem_offset, reader->text.length); i++)
        line += reader->text.data[i] == '\n';
    return line;
}

static bool advance(Reader *reader, Error *err)
{
    yaml_event_delete(&reader->event);
    bool ok = yaml_parser_parse(&reader->parser, &reader->event) == 1;
    reader->line = ok ? reader->event.start_mark.line + 1 : line_of_problem(reader);
    return ok || refuse(reader, slice_of(reader->parser.problem).data, err);
}

static Slice scalar_of(const Reader *reader)
{
    return (Slice){(const char *)reader->event.data.scalar.value, reader->event.data.scalar.length};
}

static bool is_setting(OptionId id)
{
    return id != OPTION_CONFIG && option_table[id].variable != NULL;
}

/* A stray line may be a password, so not even an unknown key is repeated. */
static bool refuse_key(const Reader *reader, Slice key, Arena *arena, Error *err)
{
    Guess guess = {.typed = key};
    for (OptionId id = OPTION_NONE + 1; id < OPTION_COUNT; id++)
        if (is_setting(id))
            guess_consider(&guess, slice_of(option_table[id].name));
    OptionId id = option_find(key);
    if (id != OPTION_NONE)
        return refuse(reader, arena_format(arena, "--%s is only a flag", option_table[id].name),
                      err);
    if (guess.name.length == 0)
        return refuse(reader, "unknown setting", err);
    return refuse(
        reader, arena_format(arena, "unknown setting; did you mean %.*s?", SLICE_ARGS(guess.name)),
        err);
}

static const char *slip_in_value(const Reader *reader)
{
    if (slice_starts_with(scalar_of(reader), "~/"))
        return "~ is not expanded here; write the whole path";
    return reader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE
        ? slips_in_plain_value(scalar_of(reader))
        : NULL;
}

static bool read_entry(Reader *reader, Settings *settings, Arena *arena, Error *err)
{
    if (reader->event.type != YAML_SCALAR_EVENT)
        return refuse(reader, "expected `name: value`", err);
    char *key = arena_copy(arena, scalar_of(reader));
    for (char *underscore = key; (underscore = strchr(underscore, '_')) != NULL;)
        *underscore = '-';
    OptionId id = option_find(slice_of(key));
    if (!is_setting(id))
        return refuse_key(reader, slice_of(key), arena, err);
    const char *origin = arena_format(arena, "%s:%zu: %s", reader->path, reader->line, key);
    if (reader->is_seen[id])
        return error_set(err, ERROR_USAGE, "%s is set twice", origin);
    reader->is_seen[id] = true;
    if (!advance(reader, err))
        return false;
    if (reader->event.type != YAML_SCALAR_EVENT
        || memchr(scalar_of(reader).data, '\0', scalar_of(reader).length) != NULL)
        return error_set(err, ERROR_USAGE, "%s takes one plain value; try quotes round it", origin);
    const char *slip = slip_in_value(reader);
    if (slip != NULL)
        return error_set(err, ERROR_USAGE, "%s: %s", origin, slip);
    return settings_set(settings, id, arena_copy(arena, scalar_of(reader)), origin, err);
}

static bool read_mapping(Reader *reader, Settings *settings, Arena *arena, Error *err)
{
    if (reader->event.type == YAML_SCALAR_EVENT && scalar_of(reader).length == 0)
        return true;
    if (reader->event.type != YAML_MAPPING_START_EVENT)
        return refuse(reader, "expected `name: value`", err);
    while (advance(reader, err)) {
        if (reader->event.type == YAML_MAPPING_END_EVENT)
            return true;
        if (!read_entry(reader, settings, arena, err))
            return false;
    }
    return false;
}

static bool read_stream(Reader *reader, Settings *settings, Arena *arena, Error *err)
{
    for (int documents = 0; advance(reader, err);) {
        if (reader->event.type == YAML_STREAM_END_EVENT)
            return true;
        if (reader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        if (++documents > 1)
            return refuse(reader, "a second document begins here", err);
        if (!advance(reader, err) || !read_mapping(reader, settings, arena, err))
            return false;
    }
    return false;
}

bool config_read(const char *path, Settings *settings, Arena *arena, Error *err)
{
    if (strstr(path, "://") != NULL) /* not repeated, since it may hold a password */
        return error_set(err, ERROR_USAGE, "--config takes a file, not a URL");
    Buffer text = {0};
    bool ok = file_read(path, MAX_CONFIG_BYTES, &text, err);
    if (ok) {
        Reader reader = {.path = path, .text = buffer_slice(&text)};
        if (!yaml_parser_initialize(&reader.parser))
            abort();
        yaml_parser_set_input_string(&reader.parser, (const unsigned char *)reader.text.data,
                                     reader.text.length);
        ok = read_stream(&reader, settings, arena, err);
        yaml_event_delete(&reader.event);
        yaml_parser_delete(&reader.parser);
    }
    buffer_free(&text);
    return ok;
}
