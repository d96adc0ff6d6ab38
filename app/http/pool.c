#include "app/http/pool.h"

#include "storage/service/health.h"

#include <pthread.h>

enum {
    THREAD_COUNT = 4,
    MAX_EXCHANGES = 128, /* waiting, running or about to be sent */
};

typedef STAILQ_HEAD(, Exchange) Exchanges;

struct HandlerPool {
    HandlerPoolOptions options;
    struct event *on_done;
    pthread_t threads[THREAD_COUNT];
    size_t thread_count;
    size_t exchange_count;
    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t has_work;
    Exchanges waiting;
    Exchanges done;
    bool is_stopping;
};

static Exchange *pop(Exchanges *exchanges)
{
    Exchange *first = STAILQ_FIRST(exchanges);
    if (first != NULL)
        STAILQ_REMOVE_HEAD(exchanges, link);
    return first;
}

static bool lend_db(const HandlerPool *pool, Request *request, Db **db, Error *err)
{
    const char *conninfo = pool->options.conninfo(request->context);
    bool ok = conninfo != NULL
        ? db_revive(db, conninfo, err)
        : error_set(err, ERROR_DATABASE, "the database has not answered yet");
    request->db = *db;
    return ok;
}

static void run(const HandlerPool *pool, Exchange *exchange, Db **db)
{
    Error err = {0};
    Request *request = &exchange->request;
    const Route *route = exchange->route;
    bool ok = route->mode == RUNS_ON_POOL || lend_db(pool, request, db, &err)
        || route->mode == RUNS_WITH_DB_IF_UP;
    if (ok && route->admit != NULL && !route->admit(request, &exchange->response))
        return;
    if (!ok || !route->handle(request, &exchange->response, &err))
        response_from_error(&exchange->response, request, &err);
}

static void *work(void *context)
{
    HandlerPool *pool = context;
    Db *db = NULL;
    pthread_mutex_lock(&pool->lock);
    while (!pool->is_stopping || !STAILQ_EMPTY(&pool->waiting)) {
        Exchange *exchange = pop(&pool->waiting);
        if (exchange == NULL) {
            pthread_cond_wait(&pool->has_work, &pool->lock);
            continue;
        }
        pthread_mutex_unlock(&pool->lock);
        run(pool, exchange, &db);
        pthread_mutex_lock(&pool->lock);
        STAILQ_INSERT_TAIL(&pool->done, exchange, link);
        event_active(pool->on_done, 0, 0);
    }
    pthread_mutex_unlock(&pool->lock);
    db_close(db);
    return NULL;
}

static void hand_back(evutil_socket_t unused, short events, void *context)
{
    (void)unused, (void)events;
    HandlerPool *pool = context;
    Exchanges done = STAILQ_HEAD_INITIALIZER(done);
    pthread_mutex_lock(&pool->lock);
    STAILQ_CONCAT(&done, &pool->done);
    pthread_mutex_unlock(&pool->lock);
    for (Exchange *exchange; (exchange = pop(&done)) != NULL; pool->exchange_count--)
        pool->options.finish(pool->options.owner, exchange);
}

HandlerPool *handler_pool_new(struct event_base *loop, HandlerPoolOptions options, Error *err)
{
    HandlerPool *pool = NEW(HandlerPool);
    pool->options = options;
    pool->on_done = event_new(loop, -1, 0, hand_back, pool);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_work, NULL);
    STAILQ_INIT(&pool->waiting);
    STAILQ_INIT(&pool->done);
    while (pool->thread_count < THREAD_COUNT
           && pthread_create(&pool->threads[pool->thread_count], NULL, work, pool) == 0)
        pool->thread_count++;
    if (pool->thread_count == THREAD_COUNT)
        return pool;
    handler_pool_free(pool);
    error_set(err, ERROR_SYSTEM, "cannot start a thread");
    return NULL;
}

void handler_pool_free(HandlerPool *pool)
{
    if (pool == NULL)
        return;
    pthread_mutex_lock(&pool->lock);
    pool->is_stopping = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    for (size_t i = 0; i < pool->thread_count; i++)
        pthread_join(pool->threads[i], NULL);
    hand_back(-1, 0, pool);
    event_free(pool->on_done);
    pthread_cond_destroy(&pool->has_work);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

bool handler_pool_submit(HandlerPool *pool, Exchange *exchange)
{
    if (pool->exchange_count == MAX_EXCHANGES)
        return false;
    pool->exchange_count++;
    pthread_mutex_lock(&pool->lock);
    STAILQ_INSERT_TAIL(&pool->waiting, exchange, link);
    pthread_cond_signal(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    return true;
}
