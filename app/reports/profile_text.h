/* A job's speed, for people. */
#pragma once
#include "app/reports/report_text.h"
#include "classify/profile/compare.h"

/* With `against`, the comparison takes the place of the job's own figures. */
void profile_append_text(Buffer *out, const Overview *overview, const Comparison *against,
                         const ReportStyle *style);
