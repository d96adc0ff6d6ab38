/* A job's logs to its report, with no database. It defines fuzz_prepare(), to load the rules. */
#pragma once
#include "classify/verdict.h"

/* `files` is as `tail -v` prints them: "==> PATH <==" starts each. Results are in fuzz_arena(). */
Dossier job_read(Slice files);
Verdict job_verdict(const Dossier *dossier);
Report job_report(const Dossier *dossier, const Verdict *verdict);
