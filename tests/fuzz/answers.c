/* What others answer: a store's listings and refusals, ModelArts, and the receivers of webhooks. */
#include "notify/message.h"
#include "obs/modelarts/modelarts_job.h"
#include "obs/remote/page.h"
#include "obs/remote/refusal.h"
#include "tests/fuzz/fuzz.h"

static void listing(Slice input)
{
    Page page;
    Error err = {0};
    if (!page_parse(input, &page, &err))
        require_explained(&err);
    for (size_t i = 0; i < page.objects.count; i++) {
        const Object *object = &page.objects.items[i];
        REQUIRE(object->key != NULL && object->info.size >= UNKNOWN_SIZE);
        REQUIRE(is_valid_text(slice_of(object->info.version))); /* it is stored as text */
    }
    page_free(&page);
}

static long take_status(Slice *input)
{
    int64_t status = 0;
    slice_take_digits(input, &status);
    return (long)(status % 1000);
}

/* The status, then the body. */
static void refusal(Slice input)
{
    HttpReply reply = {.status = take_status(&input), .date = DAY_US, .modified = NO_TIME};
    reply.error_body = input;
    Error err = {0};
    REQUIRE(!refusal_explain(&reply, input.length % 2 == 0 ? NO_TIME : HOUR_US, &err));
    require_explained(&err);
    REQUIRE(is_within(refusal_word(&reply, "Region"), input));
}

static void training_job(Slice input)
{
    json_t *item = json_loadb(input.data, input.length, 0, NULL);
    TrainingJob job;
    if (training_job_read(item, &job)) {
        REQUIRE(strlen(job.id) == JOB_ID_LENGTH && strpbrk(job.id, "/?#%") == NULL);
        REQUIRE(job.has_ended == (strcmp(job.word.outcome, "running") != 0));
        REQUIRE(job.has_ended || (!job.word.has_exit_code && job.ended_at == NO_TIME));
    }
    json_decref(item);
}

/* The kind of receiver, the status, then the body. */
static void chat_answer(Slice input)
{
    Receiver receiver = {.kind = fuzz_choose(&input, (size_t)receiver_terms.count)};
    long status = take_status(&input);
    Answer answer = answer_read(&receiver, status, input, fuzz_arena());
    REQUIRE((answer.kind == ANSWER_DELIVERED) == (answer.why == NULL));
    REQUIRE(answer.kind != ANSWER_DELIVERED || status / 100 == 2);
    REQUIRE(answer.pause_ms >= 0 && is_valid_text(slice_of(answer.why)));
}

void fuzz_one(Slice input)
{
    static FuzzPart *const parts[] = {listing, refusal, training_job, chat_answer};
    fuzz_one_of(input, parts, COUNT(parts));
}
