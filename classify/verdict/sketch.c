/* A rough timeline for a verdict that was stored without one: a lane for the cause and for each
 * symptom. */
#include "classify/verdict.h"

static RankLane *lane_of(const Finding *finding, Story story, Arena *arena)
{
    RankLane *lane = ARENA_ARRAY(arena, RankLane, 1);
    const Evidence *line = &finding->evidence[0];
    *lane = (RankLane){.rank = finding->rank,
                       .device = finding->device,
                       .host = finding->host,
                       .path = finding->rank == NO_NUMBER ? line->path : NULL,
                       .involvement = INVOLVEMENT_BYSTANDER,
                       .story = story};
    lane->milestones[MILESTONE_ERROR] = (Milestone){.path = line->path,
                                                    .line = line->line,
                                                    .time = finding->time,
                                                    .text = line->text,
                                                    .rule = finding->rule,
                                                    .step = NO_STEP,
                                                    .peer = NO_NUMBER};
    return lane;
}

JobTimeline timeline_sketch(const Diagnosis *diagnosis, Arena *arena)
{
    const RankLane **lanes = ARENA_ARRAY(arena, const RankLane *, diagnosis->finding_count + 1);
    size_t count = 0;
    const Finding *cause = diagnosis->cause;
    if (cause != NULL && cause->evidence_count > 0) {
        RankLane *lane = lane_of(cause, STORY_FAILED, arena);
        lane->involvement = cause->rank != NO_NUMBER ? INVOLVEMENT_CULPRIT : INVOLVEMENT_BYSTANDER;
        lanes[count++] = lane;
    }
    for (size_t i = 0; i < diagnosis->finding_count; i++) {
        const Finding *finding = &diagnosis->findings[i];
        if (finding->role == FINDING_SYMPTOM && finding->evidence_count > 0)
            lanes[count++] = lane_of(finding, STORY_FOLLOWED, arena);
    }
    return (JobTimeline){
        .outcome = diagnosis->outcome, .is_sketch = true, .lanes = lanes, .lane_count = count};
}
