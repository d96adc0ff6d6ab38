#include "model/pace.h"

#include "base/memory.h"

#include <math.h>

static int shortest_first(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return COMPARE(a, b);
}

double step_times_quantile(const StepTime *times, size_t count, double share)
{
    if (count == 0)
        return NAN;
    double *sorted = memory_zeroed(count, sizeof *sorted);
    for (size_t i = 0; i < count; i++)
        sorted[i] = times[i].seconds;
    qsort(sorted, count, sizeof *sorted, shortest_first);
    double place = share * (double)(count - 1);
    size_t below = (size_t)place;
    double above = sorted[MIN(below + 1, count - 1)];
    double seconds = sorted[below] + (above - sorted[below]) * (place - (double)below);
    free(sorted);
    return seconds;
}
