/* CSV fields, quoted as psql quotes them. */
#pragma once
#include "base/buffer.h"

/* `defuses` puts an apostrophe before text that a spreadsheet would run as a formula. */
void csv_append_field(Buffer *out, Slice value, bool defuses);
