#include "tests/fuzz/fuzz.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

static Arena arena;
static LIST(void *) copies;
static LIST(Buffer *) buffers;
static char folder[] = "/tmp/trainwatch-fuzz-XXXXXX";

__attribute__((weak)) void fuzz_prepare(void)
{
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    fuzz_prepare();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_one((Slice){(const char *)data, size});
    while (buffers.count > 0)
        buffer_free(buffers.items[--buffers.count]);
    while (copies.count > 0)
        free(copies.items[--copies.count]);
    arena_free(&arena);
    return 0;
}

void fuzz_fail(const char *file, int line, const char *what)
{
    fprintf(stderr, "%s:%d: broken: %s\n", file, line, what);
    abort();
}

unsigned fuzz_choose(Slice *input, size_t count)
{
    unsigned char byte = input->length > 0 ? (unsigned char)(input->data[0] - '0') : 0;
    *input = slice_from(*input, 1);
    return (unsigned)(byte % count);
}

void fuzz_one_of(Slice input, FuzzPart *const *parts, size_t count)
{
    FuzzPart *part = parts[fuzz_choose(&input, count)];
    part(input);
}

Arena *fuzz_arena(void)
{
    return &arena;
}

Buffer *fuzz_buffer(void)
{
    Buffer *buffer = ARENA_ARRAY(&arena, Buffer, 1);
    LIST_PUSH(&buffers, buffer);
    return buffer;
}

static char *copy_with_room(Slice bytes, size_t room)
{
    char *copy = memory_zeroed(MAX(bytes.length + room, 1), 1);
    if (bytes.length > 0)
        memcpy(copy, bytes.data, bytes.length);
    LIST_PUSH(&copies, copy);
    return copy;
}

Slice fuzz_copy(Slice bytes)
{
    return (Slice){copy_with_room(bytes, 0), bytes.length};
}

const char *fuzz_string(Slice bytes)
{
    return copy_with_room(slice_head(bytes, strnlen(bytes.data, bytes.length)), 1);
}

const char *fuzz_line(Slice *input)
{
    Slice line;
    return fuzz_string(slice_next(input, '\n', &line) ? line : SLICE(""));
}

Slice fuzz_valid(Slice bytes)
{
    Buffer *valid = fuzz_buffer();
    text_append_valid(valid, bytes);
    return fuzz_copy(buffer_slice(valid));
}

Slice fuzz_piece(Slice *rest, uint64_t *seed)
{
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    size_t longest = *seed >> 63 ? 4 : 64 + rest->length / 4;
    Slice piece = slice_head(*rest, 1 + (size_t)(*seed >> 33) % longest);
    *rest = slice_from(*rest, piece.length);
    return fuzz_copy(piece);
}

bool is_valid_text(Slice text)
{
    return text_valid_length(text) == text.length;
}

bool is_within(Slice part, Slice whole)
{
    return part.length == 0
        || (part.data >= whole.data && part.data + part.length <= whole.data + whole.length);
}

void require_explained(const Error *err)
{
    REQUIRE(err->kind != ERROR_NONE && err->message[0] != '\0');
    REQUIRE(is_valid_text(slice_of(err->message)));
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

void fuzz_folder_remove(void)
{
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *fuzz_folder(void)
{
    static bool is_made;
    if (!is_made)
        REQUIRE(mkdtemp(folder) != NULL && atexit(fuzz_folder_remove) == 0);
    is_made = true;
    return folder;
}

/* Not file_replace(), which waits for the disk. */
const char *fuzz_file(const char *name, Slice content)
{
    const char *path = arena_format(&arena, "%s/%s", fuzz_folder(), name);
    unlink(path);
    int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    Error err;
    REQUIRE(descriptor >= 0 && file_write_all(descriptor, content, &err));
    close(descriptor);
    return path;
}
