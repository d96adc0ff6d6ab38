#include "classify/profile/ranks.h"

static const double WARM_UP_FACTOR = 1.5;
static const double FILLED_PART = 0.75;

static int by_rank(const void *left, const void *right)
{
    int32_t a = ((const Rank *)left)->summary.rank, b = ((const Rank *)right)->summary.rank;
    return COMPARE(a, b);
}

Rank *ranks_find(const Ranks *ranks, int32_t rank)
{
    Rank key = {.summary.rank = rank};
    return bsearch(&key, ranks->items, ranks->count, sizeof key, by_rank);
}

static Ranks list_ranks(const Profile *profile, Arena *arena)
{
    LIST(Rank) seen = {0};
    for (Section section = 0; section < SECTION_COUNT; section++) {
        if (section != SECTION_OPERATORS && section != SECTION_STEPS)
            continue;
        EACH_ROW (row, profile, section)
            if (seen.count == 0 || seen.items[seen.count - 1].summary.rank != row->owner.rank)
                LIST_PUSH(&seen, (Rank){.summary = {.rank = row->owner.rank, .operator_us = NAN}});
    }
    Ranks ranks = {.items = ARENA_ARRAY(arena, Rank, seen.count + 1)};
    if (seen.count > 0)
        qsort(seen.items, seen.count, sizeof(Rank), by_rank);
    for (size_t i = 0; i < seen.count; i++)
        if (i == 0 || by_rank(&seen.items[i - 1], &seen.items[i]) != 0)
            ranks.items[ranks.count++] = seen.items[i];
    free(seen.items);
    return ranks;
}

static StepRow mean_step(const StepRow *const *steps, size_t count)
{
    StepRow result = profile_row_blank(SECTION_STEPS).step;
    for (const ProfileColumn *column = profile_columns(SECTION_STEPS); column->name; column++) {
        if (column->type != CELL_FIGURE)
            continue;
        Mean mean = {0};
        for (size_t i = 0; i < count; i++)
            mean_add(&mean, CELL(const double, steps[i], column));
        CELL(double, &result, column) = mean_of(mean);
    }
    return result;
}

static int by_rank_and_step(const void *left, const void *right)
{
    const StepRow *a = *(const StepRow *const *)left, *b = *(const StepRow *const *)right;
    if (a->owner.rank != b->owner.rank)
        return a->owner.rank < b->owner.rank ? -1 : 1;
    return COMPARE(a->step, b->step);
}

static void average_rank(Rank *rank, const StepRow *const *steps, size_t count)
{
    rank->summary.step_count = (int64_t)count;
    rank->summary.mean = mean_step(steps, count);
    rank->summary.mean.owner.rank = rank->summary.rank;
    rank->summary.mean.stage = count > 0 ? steps[0]->stage : NO_NUMBER;
    rank->usual = rank->summary.mean;
    if (count < 2)
        return;
    /* Ranks wait for each other to start, so one rank's long first step distorts every rank's. */
    StepRow later = mean_step(steps + 1, count - 1);
    if (count > 2 || steps[0]->duration_us > WARM_UP_FACTOR * later.duration_us) {
        rank->usual = later;
        rank->warm_up = steps[0];
    }
}

static void add_steps(const Profile *profile, Ranks *ranks, Arena *arena)
{
    size_t count = 0, next = 0;
    const StepRow **steps =
        ARENA_ARRAY(arena, const StepRow *, profile->sections[SECTION_STEPS].count + 1);
    EACH_ROW (row, profile, SECTION_STEPS)
        steps[count++] = &row->step;
    qsort(steps, count, sizeof *steps, by_rank_and_step);
    Mean step_count = {0};
    for (Rank *rank = ranks->items; rank < ranks->items + ranks->count; rank++) {
        size_t first = next;
        while (next < count && steps[next]->owner.rank == rank->summary.rank)
            next++;
        average_rank(rank, steps + first, next - first);
        mean_add(&step_count, next > first ? (double)(next - first) : NAN);
    }
    ranks->step_count = mean_of(step_count);
}

static void average_ranks(Ranks *ranks, Arena *arena)
{
    const StepRow **means = ARENA_ARRAY(arena, const StepRow *, ranks->count + 1);
    for (size_t i = 0; i < ranks->count; i++)
        means[i] = &ranks->items[i].summary.mean;
    ranks->mean = mean_step(means, ranks->count);
    for (size_t i = 0; i < ranks->count; i++)
        means[i] = &ranks->items[i].usual;
    ranks->usual = mean_step(means, ranks->count);
}

/* An export may hold fewer iterations than the step trace. Then the operators fill too little of
 * the steps' computing, and how many steps they do fill is the better count. */
static double steps_covered(const Ranks *ranks, const Rank *rank)
{
    double steps =
        rank->summary.step_count > 0 ? (double)rank->summary.step_count : ranks->step_count;
    double filled = rank->summary.operator_us
        / (rank->usual.forward_backward_us + or_zero(rank->usual.tail_us));
    if (rank->is_per_step || !(filled < FILLED_PART * steps))
        return steps;
    return fmin(steps, fmax(1, rank->operator_steps));
}

static void add_operators(const Profile *profile, Ranks *ranks, Arena *arena)
{
    double *longest_us = ARENA_ARRAY(arena, double, ranks->count + 1);
    EACH_ROW (row, profile, SECTION_OPERATORS) {
        if (text_is(row->op.core, CORE_COMMUNICATION))
            continue;
        Rank *rank = ranks_find(ranks, row->owner.rank);
        rank->summary.operator_us = or_zero(rank->summary.operator_us) + or_zero(row->op.total_us);
        rank->operator_count += row->op.count;
        if (row->op.total_us > longest_us[rank - ranks->items]) {
            longest_us[rank - ranks->items] = row->op.total_us;
            rank->operator_steps = (double)row->op.count; /* it ran in every exported step */
        }
    }
    EACH_ROW (row, profile, SECTION_FACTS) {
        Rank *rank = ranks_find(ranks, row->owner.rank);
        if (rank != NULL && text_is(row->fact.name, "is_per_step"))
            rank->is_per_step = fact_number(&row->fact) > 0;
    }
    for (size_t i = 0; i < ranks->count; i++)
        ranks->items[i].operator_steps = steps_covered(ranks, &ranks->items[i]);
}

Ranks ranks_gather(const Profile *profile, Arena *arena)
{
    Ranks ranks = list_ranks(profile, arena);
    add_steps(profile, &ranks, arena);
    average_ranks(&ranks, arena);
    add_operators(profile, &ranks, arena);
    stages_assign(profile, &ranks, arena);
    return ranks;
}

double ranks_step_us(const Ranks *ranks, const OperatorRow *row)
{
    const Rank *rank = ranks_find(ranks, row->owner.rank);
    if (rank->is_per_step && !text_is(row->core, CORE_AI_CPU) && !text_is(row->core, CORE_HOST))
        return row->total_us;
    return row->total_us / rank->operator_steps;
}
