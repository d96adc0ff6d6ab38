#include "classify/engine/literals.h"

#include "base/text.h"
#include "classify/engine/pattern.h"

#define MAX_LITERAL_BYTES 40
#define TELLING_BYTES 16 /* a choice this long is rare enough by itself */
#define MAX_DEPTH 32
#define DIGITS "0123456789"

typedef struct {
    Slice rest; /* the end of a C string */
    Arena *arena;
    bool is_unicode;
    bool ignores_case; /* from the first (?i) on, whatever its scope */
    bool is_lost;
    int depth;
} Reader;

typedef struct {
    char bytes[MAX_LITERAL_BYTES];
    size_t length;
} Run;

typedef struct {
    Slice character; /* empty unless the atom is one fixed character */
    Branch required; /* by a group */
} Atom;

typedef enum {
    ONCE,
    AT_LEAST_ONCE,
    OPTIONAL,
} Repetition;

static Branch read_alternatives(Reader *reader);

static Slice take(Reader *reader, size_t length)
{
    Slice taken = slice_head(reader->rest, length);
    reader->rest = slice_from(reader->rest, length);
    return taken;
}

static Atom give_up(Reader *reader)
{
    reader->is_lost = true;
    take(reader, reader->rest.length);
    return (Atom){0};
}

static Atom skip_past(Reader *reader, const char *end)
{
    size_t at = slice_find(reader->rest, end);
    if (at == NOT_FOUND)
        return give_up(reader);
    take(reader, at + strlen(end));
    return (Atom){0};
}

/* The prefilter folds ASCII only, while Unicode also folds k and s with other letters. */
static bool folds_beyond_ascii(uint32_t c)
{
    bool is_han = c >= 0x3000 && c <= 0x9FFF;
    return c < 0x80 ? (c | 0x20) == 'k' || (c | 0x20) == 's' : !is_han;
}

static Atom read_character(Reader *reader)
{
    uint32_t code_point = 0;
    size_t length = text_decode(reader->rest, &code_point);
    if (length == 0)
        return give_up(reader);
    Slice character = take(reader, length);
    if (reader->is_unicode && reader->ignores_case && folds_beyond_ascii(code_point))
        return (Atom){0};
    return (Atom){.character = character};
}

static Atom read_escape(Reader *reader)
{
    char c = reader->rest.data[0];
    if (!is_letter(c) && !is_digit(c))
        return read_character(reader);
    take(reader, 1);
    if (strchr("dDsSwWhHvVRXbBAzZGKafenrt", c) != NULL)
        return (Atom){0};
    if (strchr("xpPkg", c) != NULL && slice_starts_with(reader->rest, "{"))
        return skip_past(reader, "}");
    if (c == 'k' && slice_starts_with(reader->rest, "<"))
        return skip_past(reader, ">");
    if (c != 'x' && !is_digit(c))
        return give_up(reader);
    take(reader, strspn(reader->rest.data, c == 'x' ? DIGITS "abcdefABCDEF" : DIGITS));
    return (Atom){0};
}

static size_t posix_class_length(Slice text)
{
    if (!slice_starts_with(text, "[:"))
        return 0;
    size_t length = 2 + strspn(text.data + 2, "^abcdefghijklmnopqrstuvwxyz");
    return slice_starts_with(slice_from(text, length), ":]") ? length + 2 : 0;
}

static Atom skip_class(Reader *reader)
{
    slice_skip(&reader->rest, "^");
    slice_skip(&reader->rest, "]");
    while (!slice_skip(&reader->rest, "]")) {
        bool is_escaped = slice_skip(&reader->rest, "\\");
        if (reader->rest.length == 0 || (is_escaped && strchr("QEc", reader->rest.data[0]) != NULL))
            return give_up(reader);
        size_t posix_length = is_escaped ? 0 : posix_class_length(reader->rest);
        take(reader, MAX(posix_length, 1));
    }
    return (Atom){0};
}

/* Steps over what follows "(?". False if the group's text need not be in the line. */
static bool read_group_kind(Reader *reader)
{
    Slice *rest = &reader->rest;
    if (slice_skip(rest, "!") || slice_skip(rest, "<!"))
        return false;
    if (slice_skip(rest, "=") || slice_skip(rest, "<=") || slice_skip(rest, ">")
        || slice_skip(rest, "|"))
        return true;
    if (slice_skip(rest, "<") || slice_skip(rest, "P<")) {
        skip_past(reader, ">");
        return true;
    }
    Slice flags = take(reader, strspn(rest->data, "imsnJU^-"));
    reader->ignores_case |= slice_contains(flags, "i");
    if (!slice_skip(rest, ":") && !slice_starts_with(*rest, ")"))
        give_up(reader);
    return true;
}

static Atom read_group(Reader *reader)
{
    if (slice_starts_with(reader->rest, "*") || reader->depth == MAX_DEPTH)
        return give_up(reader);
    bool is_required = !slice_skip(&reader->rest, "?") || read_group_kind(reader);
    reader->depth++;
    Branch required = read_alternatives(reader);
    reader->depth--;
    if (!slice_skip(&reader->rest, ")"))
        return give_up(reader);
    return is_required ? (Atom){.required = required} : (Atom){0};
}

static Atom read_atom(Reader *reader)
{
    if (slice_skip(&reader->rest, "\\"))
        return read_escape(reader);
    if (slice_skip(&reader->rest, "["))
        return skip_class(reader);
    if (slice_skip(&reader->rest, "("))
        return read_group(reader);
    if (strchr(".^$", reader->rest.data[0]) == NULL)
        return read_character(reader);
    take(reader, 1);
    return (Atom){0};
}

/* Releases of PCRE2 differ on whether "{,3}" and "{1, 3}" are text or quantifiers. */
static Repetition read_braces(Reader *reader)
{
    Slice bounds = {reader->rest.data + 1, strspn(reader->rest.data + 1, DIGITS ", \t")};
    if (bounds.data[bounds.length] != '}')
        return ONCE;
    take(reader, bounds.length + 2);
    int64_t least = 0;
    int64_t most = 0;
    bool is_plain = slice_take_digits(&bounds, &least);
    if (slice_skip(&bounds, ","))
        slice_take_digits(&bounds, &most);
    if (!is_plain || bounds.length > 0)
        give_up(reader);
    return least > 0 ? AT_LEAST_ONCE : OPTIONAL;
}

static Repetition read_repetition(Reader *reader)
{
    Repetition repetition = ONCE;
    if (slice_skip(&reader->rest, "?") || slice_skip(&reader->rest, "*"))
        repetition = OPTIONAL;
    else if (slice_skip(&reader->rest, "+"))
        repetition = AT_LEAST_ONCE;
    else if (slice_starts_with(reader->rest, "{"))
        repetition = read_braces(reader);
    if (repetition != ONCE && !slice_skip(&reader->rest, "?"))
        slice_skip(&reader->rest, "+");
    return repetition;
}

/* A tie goes to the later text, since lines have their beginnings in common. */
static void require(Branch *branch, Choice choice)
{
    size_t at = 0;
    while (at < branch->count && branch->choices[at].shortest > choice.shortest)
        at++;
    if (at == MAX_CHOICES)
        return;
    branch->count = MIN(branch->count + 1, MAX_CHOICES);
    for (size_t i = branch->count - 1; i > at; i--)
        branch->choices[i] = branch->choices[i - 1];
    branch->choices[at] = choice;
}

static void end_run(Reader *reader, Run *run, Branch *branch)
{
    if (run->length >= MIN_LITERAL_BYTES) {
        Literal *literal = ARENA_ARRAY(reader->arena, Literal, 1);
        literal->text =
            (Slice){arena_copy(reader->arena, (Slice){run->bytes, run->length}), run->length};
        require(branch, (Choice){literal, run->length});
    }
    run->length = 0;
}

static Branch read_sequence(Reader *reader)
{
    Branch branch = {0};
    Run run = {0};
    while (reader->rest.length > 0 && reader->rest.data[0] != '|' && reader->rest.data[0] != ')') {
        Atom atom = read_atom(reader);
        Repetition repetition = read_repetition(reader);
        if (run.length + atom.character.length > sizeof run.bytes)
            end_run(reader, &run, &branch);
        if (repetition != OPTIONAL && atom.character.length > 0) {
            memcpy(run.bytes + run.length, atom.character.data, atom.character.length);
            run.length += atom.character.length;
        }
        if (repetition != ONCE || atom.character.length == 0)
            end_run(reader, &run, &branch);
        for (size_t i = 0; repetition != OPTIONAL && i < atom.required.count; i++)
            require(&branch, atom.required.choices[i]);
    }
    end_run(reader, &run, &branch);
    return branch;
}

/* Within a group, alternatives become one choice, of the best of each. */
static Branch read_alternatives(Reader *reader)
{
    Branch all = read_sequence(reader);
    while (slice_skip(&reader->rest, "|")) {
        Branch next = read_sequence(reader);
        if (all.count == 0 || next.count == 0) {
            all = (Branch){0};
            continue;
        }
        Choice earlier = all.choices[0];
        Choice later = next.choices[0];
        Literal *last = later.first;
        while (last->next != NULL)
            last = last->next;
        last->next = earlier.first;
        all = (Branch){{{later.first, MIN(earlier.shortest, later.shortest)}}, 1, NULL};
    }
    return all;
}

Literals literals_required(const char *pattern, Arena *arena)
{
    Reader reader = {
        .rest = slice_of(pattern), .arena = arena, .is_unicode = pattern_is_unicode(pattern)};
    Branch *first = NULL;
    do {
        Branch *branch = ARENA_ARRAY(arena, Branch, 1);
        *branch = read_sequence(&reader);
        if (branch->count == 0)
            return (Literals){0};
        if (branch->choices[0].shortest >= TELLING_BYTES)
            branch->count = 1;
        branch->next = first;
        first = branch;
    } while (slice_skip(&reader.rest, "|"));
    bool is_understood = !reader.is_lost && reader.rest.length == 0;
    return (Literals){is_understood ? first : NULL, reader.ignores_case};
}
