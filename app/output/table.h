/* Rows in aligned columns on standard output. The first rows set the widths and the rest stream,
 * so memory does not grow. Every value is made printable. */
#pragma once
#include "app/output/terminal.h"
#include "storage/display/browse.h"

typedef struct Table Table;

/* With `clips_last`, the last column is cut where the terminal ends. */
MUST_USE Table *table_new(const Column *columns, size_t count, bool clips_last);
void table_free(Table *table); /* accepts NULL */

MUST_USE bool table_add(Table *table, const char *const *values, Error *err); /* NULL is blank */
MUST_USE bool table_finish(Table *table, Error *err);
