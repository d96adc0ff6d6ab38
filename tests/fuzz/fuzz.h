/* What the fuzz targets share. No target opens a path or an address that its input names. */
#pragma once
#include "base/arena.h"
#include "base/buffer.h"
#include "base/error.h"

/* Each target defines this. A broken promise aborts. */
void fuzz_one(Slice input);

/* A target may define this, for what is done once and is too slow to count as an input's time. */
void fuzz_prepare(void);

/* libFuzzer's entries, and the replay's. */
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
_Noreturn void fuzz_fail(const char *file, int line, const char *what);

/* Takes the first byte, as a number below `count`. The digit 0 gives 0, so seeds are legible. */
unsigned fuzz_choose(Slice *input, size_t count);

/* Hands the input, without its first byte, to the part which that byte chooses. */
typedef void FuzzPart(Slice input);
void fuzz_one_of(Slice input, FuzzPart *const *parts, size_t count);

/* These last until the input is done. Copies have no slack, so that ASan sees a read past them. */
Arena *fuzz_arena(void);
Buffer *fuzz_buffer(void);
Slice fuzz_copy(Slice bytes);
const char *fuzz_string(Slice bytes); /* up to the first NUL */
const char *fuzz_line(Slice *input);  /* takes a line; empty at the end */
Slice fuzz_valid(Slice bytes);        /* with U+FFFD for what is not UTF-8 */

/* Takes the next piece of `rest`, of a length that `seed` decides, as a copy. */
Slice fuzz_piece(Slice *rest, uint64_t *seed);

bool is_valid_text(Slice text);
bool is_within(Slice part, Slice whole); /* or empty */
void require_explained(const Error *err);

/* A folder of this process's own, which goes when it exits. */
const char *fuzz_folder(void);
void fuzz_folder_remove(void);
const char *fuzz_file(const char *name, Slice content); /* writes it there, and gives its path */
