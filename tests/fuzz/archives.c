/* Archives and compressed files, nested ones included. The input is the file. */
#include "base/map.h"
#include "obs/archive/unpack.h"
#include "obs/spool.h"
#include "tests/fuzz/fuzz.h"

static bool wants(void *context, const char *path, Slice head)
{
    (void)context;
    return !slice_ends_with(slice_of(path), ".ckpt") && !slice_starts_with(head, "\177ELF");
}

static void check_path(Map *seen, Slice path)
{
    REQUIRE(is_valid_text(path) && map_get(seen, path) == NULL);
    map_put(seen, path, seen);
    for (Slice part; slice_next(&path, '/', &part);)
        REQUIRE(part.length > 0 && !slice_is(part, ".") && !slice_is(part, ".."));
}

static bool visit(void *context, const Member *member, Error *err)
{
    check_path(context, slice_of(member->path));
    if (member->problem != NULL)
        require_explained(member->problem);
    if (member->content != NULL) {
        ObjectInfo info;
        Buffer *head = fuzz_buffer();
        REQUIRE(source_read(member->content, NULL, "", (Range){0, KIB, NULL}, head, &info, err));
        REQUIRE((int64_t)head->length == MIN(info.size, (int64_t)KIB));
    }
    return true;
}

void fuzz_one(Slice input)
{
    if (!unpack_recognises(input))
        return;
    Error err = {0};
    Map seen = {0};
    Source *file = spool_new("input", fuzz_folder());
    REQUIRE(spool_append(file, input, &err));
    if (!unpack_walk(file, NULL, "", fuzz_folder(), &(MemberVisitor){wants, visit, &seen}, &err)) {
        require_explained(&err);
        REQUIRE(err.kind == ERROR_INVALID);
    }
    source_free(file);
    map_free(&seen);
}
