/* A static cache that threads share. It keeps two generations: when the newer is full the older
 * goes, and whatever is read from the older moves to the newer. */
#pragma once
#include "base/buffer.h"
#include "base/map.h"

#include <pthread.h>

typedef struct {
    pthread_mutex_t lock;
    size_t generation_bytes;
    size_t newer_bytes;
    Map newer, older;
} Memo;

#define MEMO_OF(bytes)                                                 \
    {                                                                  \
        .lock = PTHREAD_MUTEX_INITIALIZER, .generation_bytes = (bytes) \
    }

bool memo_get(Memo *memo, const char *key, Buffer *out); /* appends the value, if there is one */
void memo_put(Memo *memo, const char *key, Slice value);
