#include "app/reports/job_json.h"

#include "model/report_json.h"

json_t *job_summary_to_json(const JobSummary *job, const char *tenant, Language language)
{
    json_t *object = json_object();
    json_object_set_new(object, "tenant", text_to_json(tenant));
    json_object_set_new(object, "job", text_to_json(job->name));
    json_object_set_new(object, "owner", text_to_json(job->owner));
    json_object_set_new(object, "outcome", text_to_json(term_name(&outcome_terms, job->outcome)));
    json_object_set_new(object, "exit_code", number_to_json(job->exit_code));
    json_object_set_new(object, "attempt", number_to_json(job->attempt));
    json_object_set_new(object, "started_at", time_to_json(job->started_at));
    json_object_set_new(object, "ended_at", time_to_json(job->ended_at));
    json_object_set_new(object, "updated_at", time_to_json(job->updated_at));
    json_object_set_new(object, "category", text_to_json(job->category));
    json_object_set_new(object, "rule", text_to_json(job->rule));
    json_object_set_new(object, "rank", number_to_json(job->rank));
    json_object_set_new(object, "summary", text_to_json(phrase_in(job->summary, language)));
    return object;
}
