#include "ingest/announce.h"

#include "model/report_json.h"
#include "notify/message.h"
#include "storage/reports.h"
#include "storage/service/outbox.h"

/* The event's own finding goes first: that tells a receiver which one is new, and keeps it
 * through the shortening. */
static void lead_with(json_t *findings, const char *rule)
{
    for (size_t i = 0; i < json_array_size(findings); i++) {
        json_t *finding = json_array_get(findings, i);
        if (slice_is(slice_of(json_string_value(json_object_get(finding, "rule"))), rule)) {
            json_array_insert(findings, 0, finding);
            json_array_remove(findings, i + 1);
            return;
        }
    }
}

static char *report_text(const Report *report, Event event, Language language)
{
    json_t *json = report_to_json(report, language);
    if (event.subject != NULL && event.subject->role != FINDING_CAUSE)
        lead_with(json_object_get(json, "findings"), event.subject->rule);
    report_shorten(json);
    return json_into_text(json);
}

static bool post_event(Db *db, int64_t job_id, const Report *report, Event event, Error *err)
{
    Subscribers subscribers = {0};
    char *texts[LANGUAGE_COUNT] = {0};
    bool ok = outbox_subscribers(db, job_id, event, &subscribers, err);
    for (size_t i = 0; ok && i < subscribers.count; i++) {
        Subscriber to = subscribers.items[i];
        if (texts[to.language] == NULL)
            texts[to.language] = report_text(report, event, to.language);
        ok = outbox_add(db, to.webhook_id, job_id, event, texts[to.language], err);
    }
    for (size_t i = 0; i < COUNT(texts); i++)
        free(texts[i]);
    free(subscribers.items);
    return ok;
}

bool verdict_announce(Db *db, int64_t job_id, const Dossier *dossier, const Verdict *verdict,
                      Airing airing, Arena *arena, Error *err)
{
    Standing standing;
    if (!announcement_load(db, job_id, arena, &standing, err))
        return false;
    News news = news_decide(&standing.last, dossier, verdict,
                            standing.is_history ? AIRING_NEVER : airing, arena);
    if (!announcement_store(db, job_id, &news.next, err))
        return false;
    if (news.event_count == 0 || !standing.has_listeners)
        return true;
    Report report;
    bool ok = report_load(db, job_id, arena, &report, err);
    for (size_t i = 0; ok && i < news.event_count; i++)
        ok = post_event(db, job_id, &report, news.events[i], err);
    return ok;
}
