/* How a file is packed, and what its members are called. Pure. */
#pragma once
#include "base/map.h"

typedef enum {
    PACKING_NONE,
    PACKING_GZIP,
    PACKING_COMPRESSED, /* zstd, xz or bzip2 */
    PACKING_TAR,
    PACKING_ZIP,
} Packing;

Packing packing_of(Slice head);

bool packing_is_junk(const char *name); /* what macOS adds to the archives that it makes */

/* A safe path for the member `name` below `parent`, to free(). It is entered in `taken`, and a
 * repeated one gets a number: "a.log", "a~2.log". */
ALLOCATES char *packing_member_path(Map *taken, const char *parent, const char *name);
