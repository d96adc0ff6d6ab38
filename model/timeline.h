/* Who did what and when, as the verdict saw it. Everything points into the verdict's memory. */
#pragma once
#include "model/report.h"

typedef enum {
    MILESTONE_FIRST_LINE,
    MILESTONE_RESTART_CAUSE, /* what ended an earlier attempt */
    MILESTONE_SURVIVED,      /* an error that the work outlived */
    MILESTONE_LAST_STEP,
    MILESTONE_LAST_LINE,
    MILESTONE_ERROR,
    MILESTONE_WAIT,
    MILESTONE_TEARDOWN,
    MILESTONE_FINISHED,
    MILESTONE_KIND_COUNT,
} MilestoneKind;

typedef struct {
    const char *path; /* NULL if there is no such milestone */
    int64_t line;
    Timestamp time;   /* UTC, or NO_TIME */
    bool is_inexact;  /* the line has no time, and takes a neighbour's */
    const char *text; /* this and the next may be NULL */
    const char *rule;
    int64_t step;    /* or NO_STEP */
    int64_t wait_us; /* how long a timeout waited, or 0 */
    int32_t peer;    /* the rank that it waited for, or NO_NUMBER */
} Milestone;

/* How a lane's last attempt went. */
typedef enum {
    STORY_FAILED,
    STORY_SILENT,  /* blamed or suspected, though it reports nothing */
    STORY_MISSING, /* it is known of, but no log of it was read */
    STORY_WAITED,
    STORY_FOLLOWED, /* its error follows from another's */
    STORY_TORN_DOWN,
    STORY_FINISHED,
    STORY_RUNNING,
    STORY_ENDED, /* its log ends with no word of why */
} Story;

typedef enum {
    INVOLVEMENT_CULPRIT,
    INVOLVEMENT_SUSPECT,
    INVOLVEMENT_BYSTANDER,
} Involvement;

/* A rank; or, for lines of no known rank, a file or else a host. */
typedef struct {
    int32_t rank; /* this and the next or NO_NUMBER */
    int32_t device;
    const char *host; /* this and the next may be NULL */
    const char *path;
    Involvement involvement;
    Story story;
    Milestone milestones[MILESTONE_KIND_COUNT];
} RankLane;

typedef struct {
    int32_t attempt;
    Milestone start;
} Restart;

typedef struct {
    Outcome outcome;
    bool is_stalled;
    const RankLane *const *lanes; /* the culprit, the suspects, then by rank */
    size_t lane_count;
    size_t omitted_lanes;
    const Restart *restarts; /* the last ones, in order */
    size_t restart_count;
} JobTimeline;

/* JSON text to free(). Times are milliseconds since 1970, and marks name files by their place. */
MUST_USE char *timeline_to_json_text(const JobTimeline *timeline);
