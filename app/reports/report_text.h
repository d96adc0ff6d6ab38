/* The report for people. */
#pragma once
#include "app/output/terminal.h"
#include "model/report.h"

typedef struct {
    Screen screen;
    Language language;
    bool shows_all; /* else it leaves out the least telling parts, to fit one screen */
} ReportStyle;

/* With no log there is no ending to look for. */
bool report_is_only_profile(const Report *report);

void report_append_text(Buffer *out, const Report *report, const ReportStyle *style);
