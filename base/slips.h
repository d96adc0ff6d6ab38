/* What people leave in the files that they type, or paste from a chat or a word processor. */
#pragma once
#include "base/slice.h"

/* Without blanks at either end, invisible and full-width ones included. */
Slice slips_trim(Slice text);

/* Why an unquoted YAML value cannot be meant as the text that it is, or NULL. */
const char *slips_in_plain_value(Slice value);
