#include "classify/verdict/inquiry.h"

static WitnessKind witness_kind(ArtifactKind kind)
{
    switch (kind) {
    case KIND_TEXT:
    case KIND_CONSOLE:
        return WITNESS_CONSOLE;
    case KIND_PLOG:
    case KIND_DEVICE:
        return WITNESS_PROCESS;
    case KIND_SLOG:
    case KIND_KERNEL:
        return WITNESS_SYSTEM;
    default:
        return WITNESS_NONE;
    }
}

Verdict verdict_reach(const Catalogue *catalogue, const Dossier *dossier, Arena *arena)
{
    Placement *placements = ARENA_ARRAY(arena, Placement, dossier->exhibit_count + 1);
    Inquiry inquiry = {
        .catalogue = catalogue,
        .dossier = dossier,
        .arena = arena,
        .witnesses = ARENA_ARRAY(arena, Witness, dossier->exhibit_count + 1),
        .witness_count = dossier->exhibit_count,
    };
    for (size_t i = 0; i < dossier->exhibit_count; i++) {
        const Artifact *artifact = &dossier->exhibits[i].artifact;
        inquiry.witnesses[i] = (Witness){
            .artifact = artifact,
            .placement = &placements[i],
            .kind = witness_kind(artifact->kind),
        };
    }

    clues_gather(&inquiry);
    clocks_align(&inquiry);
    identities_resolve(&inquiry);
    skew_correct(&inquiry);
    incidents_assemble(&inquiry);
    attempts_split(&inquiry);
    live_observe(&inquiry);
    survival_judge(&inquiry);
    outcome_decide(&inquiry);
    live_conclude(&inquiry);
    const Clue *exception = NULL;
    JobTimeline timeline;
    if (inquiry.diagnosis.outcome == OUTCOME_FAILED) {
        Cause cause = cause_choose(&inquiry);
        waits_follow(&inquiry, &cause);
        findings_report(&inquiry, &cause);
        timeline = timeline_draw(&inquiry, &cause);
        if (cause.key != NULL && cause.key->match->shape == SHAPE_EXCEPTION)
            exception = cause.key;
    } else {
        findings_report(&inquiry, NULL);
        timeline = timeline_draw(&inquiry, NULL);
    }
    versions_collect(&inquiry);

    map_free(&inquiry.processes);
    map_free(&inquiry.ranks);
    map_free(&inquiry.devices);
    return (Verdict){
        .diagnosis = inquiry.diagnosis,
        .timeline = timeline,
        .placements = placements,
        .exception_file = exception == NULL ? NULL : exception->witness->artifact,
        .exception_line = exception == NULL ? 0 : exception->match->line,
        .is_final = inquiry.live.is_final,
        .vigil = inquiry.live.vigil,
        .review_at = dossier->watching == NULL ? NO_TIME : inquiry.live.review_at,
    };
}
