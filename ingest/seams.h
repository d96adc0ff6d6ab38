/* Of a long run of progress lines only the ends are matches, so the steps round a crash in its
 * middle are not. They alone show a restart that no other line announces. */
#pragma once
#include "classify/catalogue.h"
#include "model/dossier.h"
#include "storage/db.h"

/* Reads the step line before and after each such crash back from the stored text, and adds them to
 * the exhibit. Their count is 0, since an earlier match has counted them. */
MUST_USE bool seams_restore(Db *db, const Catalogue *catalogue, int64_t job_id, Exhibit *exhibits,
                            size_t count, Arena *arena, Error *err);
