/* Turns a block's progress lines into rows of internal.series, one for each metric. */
#pragma once
#include "model/record.h"
#include "storage/intake/file_rows.h"

void series_add_block(FileRows *rows, const Block *block);
