/* What the ModelArts API says about a training job. Pure. */
#pragma once
#include "obs/source.h"

#include <jansson.h>

#define JOB_ID_LENGTH 36
#define MAX_TASK_LENGTH 64

/* It borrows from the JSON that it was read from. */
typedef struct {
    const char *id;
    const json_t *tasks; /* an array of names; may be NULL */
    PlatformWord word;
    bool has_started, has_ended;
    Timestamp ended_at; /* or NO_TIME */
} TrainingJob;

bool training_job_read(const json_t *item, TrainingJob *job); /* false without a usable id */

/* Takes the tasks and the exit code from a job's "status". */
void training_job_read_tasks(const json_t *status, TrainingJob *job);

/* Whether a name is safe in a URL's path and in a key. */
bool modelarts_is_name(Slice name);
