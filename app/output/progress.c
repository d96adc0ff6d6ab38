#include "app/output/progress.h"

#include "app/output/layout.h"
#include "app/output/terminal.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#define ERASE_ROW "\r\033[K"

enum {
    REDRAW_MS = 100,
    MOST_CELLS = 30,
    FIGURES_WIDTH = 50,
};

/* Signed URLs have no size until they are read, so then files are all there is to count. */
static double share_done(const IngestProgress *progress)
{
    if (progress->bytes_found > 0 && progress->bytes_done <= progress->bytes_found)
        return (double)progress->bytes_done / (double)progress->bytes_found;
    if (progress->files_done >= progress->files_found)
        return progress->files_found > 0 ? 1 : 0;
    return (double)progress->files_done / (double)progress->files_found;
}

/* The bar's text, narrower than `width`. */
static void append_bar(Buffer *out, const IngestProgress *progress, size_t width)
{
    double share = share_done(progress);
    size_t cells = MIN(MAX(width, FIGURES_WIDTH) - FIGURES_WIDTH, MOST_CELLS);
    Buffer row = {0};
    for (size_t i = 0; i < cells; i++)
        buffer_append_text(&row, (double)(i + 1) <= share * (double)cells ? "█" : "░");
    buffer_format(&row, " %3d%%  %" PRId64 "/%" PRId64 " files  ", (int)(share * 100),
                  progress->files_done, progress->files_found);
    text_append_size(&row, (uint64_t)progress->bytes_done);
    if (progress->bytes_found >= progress->bytes_done) {
        buffer_append_text(&row, " of ");
        text_append_size(&row, (uint64_t)progress->bytes_found);
    }
    layout_clip(out, buffer_slice(&row), width - 1);
    buffer_free(&row);
}

void progress_show(ProgressBar *bar, const IngestProgress *progress)
{
    int64_t now_ms = clock_steady_ms();
    if (now_ms - bar->drawn_at_ms < REDRAW_MS)
        return;
    bar->drawn_at_ms = now_ms;
    Screen screen = screen_of(STDERR_FILENO);
    if (!screen.is_terminal || slice_is(slice_of(getenv("TERM")), "dumb"))
        return;
    Buffer row = {0};
    append_bar(&row, progress, screen.width);
    fprintf(stderr, ERASE_ROW "%s", buffer_text(&row));
    buffer_free(&row);
    bar->is_visible = true;
}

void progress_hide(ProgressBar *bar)
{
    if (bar->is_visible)
        fputs(ERASE_ROW, stderr);
    bar->is_visible = false;
}
