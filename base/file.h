/* Small whole files, and folders. */
#pragma once
#include "base/buffer.h"
#include "base/error.h"

#include <sys/types.h>

/* Appends the file to `out`; a larger one than `max_bytes` is an error. */
MUST_USE bool file_read(const char *path, size_t max_bytes, Buffer *out, Error *err);

/* Readers see the old content or the new, never a part. Only the owner may read the file. */
MUST_USE bool file_replace(const char *path, Slice content, Error *err);

MUST_USE bool file_write_all(int descriptor, Slice content, Error *err);

/* Creates the folder with `mode`, and any missing parents. */
MUST_USE bool folder_create(const char *path, mode_t mode, Error *err);

/* Makes its entries outlast a crash, as far as its file system can. */
void folder_sync(const char *path);

/* Acts only for root: a key that it makes in the service's home is for the service to read. */
MUST_USE bool file_give_to_owner_of(int descriptor, const char *folder, Error *err);
