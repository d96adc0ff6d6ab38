/* The rows of a profile file, on their way into the tables of their sections; zero has none. */
#pragma once
#include "model/profile.h"
#include "storage/intake/file_rows.h"

typedef struct {
    FileRows sections[SECTION_COUNT];
    bool replaces; /* the file's stored rows are deleted first */
} ProfileBatch;

void profile_batch_add(ProfileBatch *batch, Section section, const ProfileRow *row);
MUST_USE bool profile_batch_send(Db *db, ProfileBatch *batch, int64_t job_id, int64_t artifact_id,
                                 Error *err);
void profile_batch_clear(ProfileBatch *batch); /* which also frees it */
