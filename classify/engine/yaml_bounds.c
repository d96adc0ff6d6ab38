#include "classify/engine/yaml_bounds.h"

#include <yaml.h>

enum {
    MAX_DEPTH = 16,
    MAX_NAMES = 1000,
};

typedef struct {
    int depth;
    int values;
    int names;
} Tally;

static bool count_token(Tally *tally, yaml_token_type_t type, Error *err)
{
    switch (type) {
    case YAML_BLOCK_SEQUENCE_START_TOKEN:
    case YAML_BLOCK_MAPPING_START_TOKEN:
    case YAML_FLOW_SEQUENCE_START_TOKEN:
    case YAML_FLOW_MAPPING_START_TOKEN:
        return ++tally->depth <= MAX_DEPTH
            || error_set(err, ERROR_INVALID, "nested past the limit of %d levels", MAX_DEPTH);
    case YAML_BLOCK_END_TOKEN:
    case YAML_FLOW_SEQUENCE_END_TOKEN:
    case YAML_FLOW_MAPPING_END_TOKEN:
        tally->depth -= tally->depth > 0;
        return true;
    case YAML_ANCHOR_TOKEN:
    case YAML_TAG_DIRECTIVE_TOKEN:
        return ++tally->names <= MAX_NAMES
            || error_set(err, ERROR_INVALID, "past the limit of %d anchors and %%TAG lines",
                         MAX_NAMES);
    case YAML_BLOCK_ENTRY_TOKEN:
    case YAML_FLOW_ENTRY_TOKEN:
    case YAML_KEY_TOKEN:
        return ++tally->values <= YAML_MAX_VALUES
            || error_set(err, ERROR_INVALID, "past the limit of %d values; split the file",
                         YAML_MAX_VALUES);
    default:
        return true;
    }
}

bool yaml_check_bounds(Slice content, size_t *line, Error *err)
{
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        abort();
    yaml_parser_set_input_string(&parser, (const unsigned char *)content.data, content.length);
    Tally tally = {0};
    bool ok = true;
    for (yaml_token_t token;
         ok && yaml_parser_scan(&parser, &token) && token.type != YAML_NO_TOKEN;) {
        *line = token.start_mark.line + 1;
        ok = count_token(&tally, token.type, err);
        yaml_token_delete(&token);
    }
    yaml_parser_delete(&parser);
    return ok;
}
