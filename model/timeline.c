#include "model/timeline.h"

#include "base/map.h"
#include "base/text.h"
#include "model/report_json.h"

#include <inttypes.h>

enum {
    MAX_TEXT_BYTES = 240
};

static const char *const milestone_names[] = {"first_line", "restart_cause", "survived",
                                              "last_step",  "last_line",     "error",
                                              "wait",       "teardown",      "finished"};
static const char *const story_names[] = {"failed",    "silent",   "missing", "waited", "followed",
                                          "torn_down", "finished", "running", "ended"};
static const char *const involvement_names[] = {"culprit", "suspect", "bystander"};

/* Written piece by piece: a tree of thousands of lanes would take far more memory. */
typedef struct {
    Buffer out;
    json_t *files;
    Map places; /* from a path to its index in `files` */
    Arena arena;
} Writing;

static void append_value(Buffer *out, const char *name, json_t *value)
{
    char *text = json_into_text(value);
    buffer_format(out, ",\"%s\":%s", name, text);
    free(text);
}

static void append_text(Buffer *out, const char *name, const char *text)
{
    if (text == NULL)
        return;
    char *head = slice_copy(text_head(slice_trim(slice_of(text)), MAX_TEXT_BYTES));
    append_value(out, name, text_to_json(head));
    free(head);
}

static void append_number(Buffer *out, const char *name, int64_t number, bool is_known)
{
    if (is_known)
        buffer_format(out, ",\"%s\":%" PRId64, name, number);
}

static void append_file(Writing *writing, const char *path)
{
    size_t *place = map_get(&writing->places, slice_of(path));
    if (place == NULL) {
        place = ARENA_ARRAY(&writing->arena, size_t, 1);
        *place = json_array_size(writing->files);
        map_put(&writing->places, slice_of(path), place);
        json_array_append_new(writing->files, text_to_json(path));
    }
    append_number(&writing->out, "file", (int64_t)*place, true);
}

static void append_milestone(Writing *writing, const Milestone *milestone)
{
    Buffer *out = &writing->out;
    append_file(writing, milestone->path);
    append_number(out, "line", milestone->line, true);
    append_number(out, "time", milestone->time / MILLISECOND_US, milestone->time != NO_TIME);
    append_number(out, "step", milestone->step, milestone->step != NO_STEP);
    append_number(out, "wait_ms", milestone->wait_us / MILLISECOND_US, milestone->wait_us > 0);
    append_number(out, "peer", milestone->peer, milestone->peer != NO_NUMBER);
    append_text(out, "rule", milestone->rule);
    append_text(out, "text", milestone->text);
    buffer_append_text(out, milestone->is_inexact ? ",\"inexact\":true}" : "}");
}

static void append_lane(Writing *writing, const RankLane *lane)
{
    Buffer *out = &writing->out;
    buffer_format(out, "{\"involvement\":\"%s\",\"story\":\"%s\"",
                  involvement_names[lane->involvement], story_names[lane->story]);
    append_number(out, "rank", lane->rank, lane->rank != NO_NUMBER);
    append_number(out, "device", lane->device, lane->device != NO_NUMBER);
    append_text(out, "host", lane->host);
    if (lane->path != NULL)
        append_file(writing, lane->path);
    buffer_append_text(out, ",\"marks\":[");
    const char *separator = "";
    for (size_t kind = 0; kind < MILESTONE_KIND_COUNT; kind++) {
        if (lane->milestones[kind].path == NULL)
            continue;
        buffer_format(out, "%s{\"kind\":\"%s\"", separator, milestone_names[kind]);
        append_milestone(writing, &lane->milestones[kind]);
        separator = ",";
    }
    buffer_append_text(out, "]}");
}

char *timeline_to_json_text(const JobTimeline *timeline)
{
    Writing writing = {.files = json_array()};
    Buffer *out = &writing.out;
    buffer_format(out, "{\"outcome\":\"%s\",\"omitted\":%zu",
                  term_name(&outcome_terms, timeline->outcome), timeline->omitted_lanes);
    append_value(out, "stalled", json_boolean(timeline->is_stalled));
    buffer_append_text(out, ",\"lanes\":[");
    for (size_t i = 0; i < timeline->lane_count; i++) {
        buffer_append_text(out, i > 0 ? "," : "");
        append_lane(&writing, timeline->lanes[i]);
    }
    buffer_append_text(out, "],\"restarts\":[");
    for (size_t i = 0; i < timeline->restart_count; i++) {
        buffer_format(out, "%s{\"kind\":\"restart\",\"attempt\":%d", i > 0 ? "," : "",
                      timeline->restarts[i].attempt);
        append_milestone(&writing, &timeline->restarts[i].start);
    }
    buffer_append_char(out, ']');
    append_value(out, "files", writing.files);
    buffer_append_char(out, '}');
    map_free(&writing.places);
    arena_free(&writing.arena);
    return buffer_take(out);
}
