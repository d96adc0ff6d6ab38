/* Files compiled into the binary by embed_files() in cmake/layers.cmake. A table of them ends
 * with a NULL name, and a glob's files are sorted by name. */
#pragma once
#include "base/slice.h"

typedef struct {
    const char *name;
    const char *start; /* also a C string */
    const char *end;
} EmbeddedFile;

static inline Slice embedded_content(const EmbeddedFile *file)
{
    return slice_between(file->start, file->end);
}

static inline const EmbeddedFile *embedded_find(const EmbeddedFile *files, const char *name)
{
    while (files->name != NULL && strcmp(files->name, name) != 0)
        files++;
    return files->name != NULL ? files : NULL;
}
