/* Stands in for libFuzzer: gives a target each file of a folder, or the one file that is named. */
#include "base/file.h"
#include "base/memory.h"
#include "tests/fuzz/fuzz.h"

#include <ftw.h>
#include <stdio.h>

static size_t replayed;

static int replay(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)walk;
    if (type == FTW_D)
        return 0;
    Buffer content = {0};
    Error err;
    fprintf(stderr, "%s\n", path);
    REQUIRE(file_read(path, 16 * MIB, &content, &err));
    uint8_t *exact = memory_resize(content.data, MAX(content.length, 1), 1);
    LLVMFuzzerTestOneInput(exact, content.length);
    free(exact);
    replayed++;
    return 0;
}

int main(int argc, char **argv)
{
    LLVMFuzzerInitialize(&argc, &argv);
    if (argc == 2 && nftw(argv[1], replay, 8, 0) == 0 && replayed > 0)
        return 0;
    fprintf(stderr, "nothing to replay: name one file or folder of inputs\n");
    return 1;
}
