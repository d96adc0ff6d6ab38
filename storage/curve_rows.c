#include "storage/curve_rows.h"

#include <endian.h>
#include <libpq-fe.h>
#include <math.h>

#define YEAR_2000_US (INT64_C(946684800) * SECOND_US)

enum {
    COLUMN_PLACE,
    COLUMN_FIRST_LINE,
    COLUMN_OFFSETS,
    COLUMN_READINGS,
    COLUMN_STEPS,
    COLUMN_TIMES,
    COLUMN_RANKS,
    COLUMN_EPOCH_OFFSETS,
    COLUMN_EPOCHS,
    ARRAY_HEAD_BYTES = 20
};

/* What is left of an array. Each element is its length, or -1 for NULL, and its bytes. */
typedef struct {
    const char *next;
    const char *end;
} Elements;

static int32_t int4_at(const char *bytes)
{
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    return (int32_t)be32toh(word);
}

static int64_t int8_at(const char *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return (int64_t)be64toh(word);
}

static Elements elements_of(const Rows *row, int column)
{
    const char *bytes = PQgetvalue(row, 0, column);
    int length = PQgetlength(row, 0, column);
    return (Elements){bytes + MIN(length, ARRAY_HEAD_BYTES), bytes + length};
}

/* `absent` stands for NULL, and for whatever lies past the end. */
static int64_t take_int(Elements *elements, int64_t absent)
{
    if (elements->next >= elements->end)
        return absent;
    int32_t length = int4_at(elements->next);
    const char *bytes = elements->next + sizeof length;
    elements->next = bytes + MAX(length, 0);
    return length < 0 ? absent : length == sizeof(int32_t) ? int4_at(bytes) : int8_at(bytes);
}

static double take_float(Elements *elements)
{
    int64_t bits = take_int(elements, -1); /* all ones is a NaN */
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static int32_t attempt_at(const CurveLog *log, int64_t line, size_t *begun)
{
    while (*begun < log->attempt_count && log->attempt_lines[*begun] <= line)
        ++*begun;
    return *begun == 0 ? 1 : (int32_t)log->attempt_numbers[*begun - 1];
}

/* The epochs of a segment, which need not be on the same lines as the metric. */
typedef struct {
    Elements offsets, values;
    bool is_even; /* `value` holds for every line */
    int64_t offset;
    double value;
} Epochs;

static Epochs epochs_of(const Rows *row)
{
    Epochs epochs = {elements_of(row, COLUMN_EPOCH_OFFSETS), elements_of(row, COLUMN_EPOCHS),
                     PQgetisnull(row, 0, COLUMN_EPOCH_OFFSETS), -1, NAN};
    if (epochs.is_even)
        epochs.value = take_float(&epochs.values);
    return epochs;
}

static float epoch_at(Epochs *epochs, int64_t offset)
{
    while (!epochs->is_even && epochs->offset < offset) {
        epochs->offset = take_int(&epochs->offsets, INT64_MAX);
        epochs->value = take_float(&epochs->values);
    }
    bool is_stated = epochs->is_even || epochs->offset == offset;
    return is_stated && fabs(epochs->value) < 1e9 ? (float)epochs->value : NAN;
}

bool curve_row_add(void *context, const Rows *row, Error *err)
{
    (void)err;
    const CurveReading *reading = context;
    Samples *samples = reading->samples;
    Sample sample = {.log = reading->logs[int4_at(PQgetvalue(row, 0, COLUMN_PLACE))]};
    const CurveLog *log = &samples->logs[sample.log];
    int64_t first_line = int8_at(PQgetvalue(row, 0, COLUMN_FIRST_LINE));
    Elements offsets = elements_of(row, COLUMN_OFFSETS);
    Elements values = elements_of(row, COLUMN_READINGS);
    Elements steps = elements_of(row, COLUMN_STEPS);
    Elements times = elements_of(row, COLUMN_TIMES);
    Elements ranks = elements_of(row, COLUMN_RANKS);
    Epochs epochs = epochs_of(row);
    size_t attempts_begun = 0;
    sample.rank = log->rank;
    for (int64_t offset; (offset = take_int(&offsets, -1)) >= 0;) {
        sample.line = first_line + offset;
        sample.value = take_float(&values);
        sample.step = take_int(&steps, NO_STEP);
        sample.time = take_int(&times, NO_TIME);
        if (sample.time != NO_TIME)
            sample.time += YEAR_2000_US - log->clock_offset_us;
        if (ranks.next < ranks.end)
            sample.rank = (int32_t)take_int(&ranks, log->rank);
        sample.epoch = epoch_at(&epochs, offset);
        sample.attempt = attempt_at(log, sample.line, &attempts_begun);
        if (samples->list.count == MAX_CURVE_SAMPLES)
            samples->is_cut = true;
        else if (reading->rank == NO_NUMBER || reading->rank == sample.rank)
            LIST_PUSH(&samples->list, sample);
    }
    return true;
}
