/* Run by the build: copies a template, replacing each line that ends in a marker by its section. */
#include "app/status.h"
#include "base/file.h"
#include "packaging/manual/sections.h"

#include <stdio.h>

static const struct {
    const char *marker;
    void (*append)(Buffer *out);
} sections[] = {
    {"@title@", man_append_title},     {"@commands@", man_append_commands},
    {"@options@", man_append_options}, {"@tables@", shell_append_tables},
    {"@rules@", fish_append_rules},
};

static void append_line(Buffer *out, Slice line)
{
    for (size_t i = 0; i < COUNT(sections); i++)
        if (slice_ends_with(line, sections[i].marker)) {
            sections[i].append(out);
            return;
        }
    buffer_append(out, line);
    buffer_append_char(out, '\n');
}

int main(int count, char **words)
{
    if (count != 3) {
        fputs("usage: write-manual TEMPLATE OUTPUT\n", stderr);
        return STATUS_USAGE;
    }
    Buffer template = {0};
    Buffer out = {0};
    Error err;
    bool ok = file_read(words[1], MIB, &template, &err);
    Slice line;
    for (Slice rest = slice_trim(buffer_slice(&template)); slice_next(&rest, '\n', &line);)
        append_line(&out, line);
    ok = ok && file_replace(words[2], buffer_slice(&out), &err);
    if (!ok)
        fprintf(stderr, "write-manual: %s\n", err.message);
    buffer_free(&template);
    buffer_free(&out);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
