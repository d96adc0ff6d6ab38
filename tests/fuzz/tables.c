/* Profile tables. The input is a line with the file's name, then the file. */
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/profile.h"

void fuzz_one(Slice input)
{
    const char *path = fuzz_line(&input);
    check_profile(table_recognise, path, input);
}
