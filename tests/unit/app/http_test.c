#include "app/http/server.h"
#include "base/file.h"
#include "tests/unit/unit.h"

#include <arpa/inet.h>
#include <event2/thread.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

#define ENDING " HTTP/1.1\r\nConnection: close\r\n\r\n"

enum {
    IDLE_SECONDS = 2
};

static pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
static uint16_t port;

static bool echo(Request *request, Response *response, Error *err)
{
    (void)err;
    buffer_format(&response->body, "%s|%s|%s|%.*s|%s",
                  slice_of(field_find(&request->parameters, "job")).data,
                  slice_of(field_find(&request->query, "q")).data,
                  slice_of(field_find(&request->headers, "x-note")).data, SLICE_ARGS(request->body),
                  request->peer);
    return true;
}

static bool wait_at_gate(Request *request, Response *response, Error *err)
{
    (void)request, (void)response;
    pthread_mutex_lock(&gate);
    pthread_mutex_unlock(&gate);
    return error_set(err, ERROR_MISSING, "nothing behind the gate");
}

static const char *no_database(void *context)
{
    (void)context;
    return NULL;
}

static int send_request(const char *text)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int client = socket(AF_INET, SOCK_STREAM, 0);
    Error err;
    assert_int_equal(connect(client, (struct sockaddr *)&address, sizeof address), 0);
    assert_true(file_write_all(client, slice_of(text), &err));
    return client;
}

static void expect(int client, const char *status, const char *part)
{
    char reply[1024] = "";
    assert_true(recv(client, reply, sizeof reply - 1, MSG_WAITALL) > 0);
    assert_contains(reply, status);
    assert_contains(reply, part);
    close(client);
}

TEST(a_handler_gets_a_decoded_request)
{
    expect(send_request("PUT /jobs/a%2Fb+c?flag&q=x+%26y HTTP/1.1\r\nX-Note: n\r\n"
                        "Connection: close\r\nContent-Length: 4\r\n\r\nbody"),
           " 200 ", "a/b+c|x &y|n|body|127.0.0.1");
    expect(send_request("PUT /jobs/a%00" ENDING), " 400 ", "NUL");
    expect(send_request("PUT /jobs/a?q=%ff" ENDING), " 400 ", "UTF-8");
    expect(send_request("PUT /jobs/" ENDING), " 404 ", "not_found");
    expect(send_request("PUT /jobs/a/b" ENDING), " 404 ", "not_found");
    expect(send_request("GET /jobs/a" ENDING), " 405 ", "Allow: PUT");
    expect(send_request("GET /stored" ENDING), " 503 ", "database_down");
}

TEST(a_swamped_pool_refuses_more_and_outlives_its_clients)
{
    struct pollfd clients[129];
    pthread_mutex_lock(&gate);
    for (size_t i = 0; i < COUNT(clients); i++)
        clients[i] = (struct pollfd){send_request("GET /gate" ENDING), POLLIN, 0};
    assert_int_equal(poll(clients, COUNT(clients), 30 * 1000), 1);
    expect(send_request("GET /quick" ENDING), " 200 ", "127.0.0.1");
    for (size_t i = 0; i < COUNT(clients); i++)
        if (clients[i].revents != 0)
            expect(clients[i].fd, " 503 ", "Retry-After: 1");
        else if (i % 2 == 0)
            close(clients[i].fd);
    pthread_mutex_unlock(&gate);
    for (size_t i = 1; i < COUNT(clients); i += 2)
        if (clients[i].revents == 0)
            expect(clients[i].fd, " 404 ", "nothing behind the gate");
}

TEST(a_silent_connection_is_closed_at_any_stage_unless_a_handler_has_it)
{
    pthread_mutex_lock(&gate);
    int waiting = send_request("GET /gate" ENDING);
    int clients[] = {
        send_request(""),
        send_request("GET /quick HTTP/1.1\r\nX-Note"),
        send_request("PUT /jobs/a HTTP/1.1\r\nContent-Length: 9\r\n\r\nhalf"),
        send_request("GET /quick HTTP/1.1\r\n\r\n"),
    };
    for (size_t i = 0; i < COUNT(clients); i++) {
        struct timeval patience = {.tv_sec = 20};
        setsockopt(clients[i], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
        char reply[1024];
        ssize_t length = 1;
        while (length > 0)
            length = recv(clients[i], reply, sizeof reply, 0);
        assert_int_equal(length, 0);
        close(clients[i]);
    }
    pthread_mutex_unlock(&gate);
    expect(waiting, " 404 ", "nothing behind the gate");
}

static void *run_loop(void *loop)
{
    event_base_dispatch(loop);
    return NULL;
}

int main(void)
{
    static const Route routes[] = {
        {"PUT", "/jobs/{job}", echo, RUNS_ON_POOL, NULL, NULL},
        {"GET", "/stored", echo, RUNS_WITH_DB, NULL, NULL},
        {"GET", "/quick", echo, RUNS_ON_LOOP, NULL, NULL},
        {"GET", "/gate", wait_at_gate, RUNS_ON_POOL, NULL, NULL},
        {0},
    };
    signal(SIGPIPE, SIG_IGN);
    evthread_use_pthreads();
    struct event_base *loop = event_base_new();
    Error err;
    HttpOptions options = {"127.0.0.1:0", routes, .conninfo = no_database,
                           .idle_seconds = IDLE_SECONDS};
    HttpServer *server = http_server_new(loop, &options, &err);
    assert_non_null(server);
    port = (uint16_t)strtol(strchr(http_server_address(server), ':') + 1, NULL, 10);
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, run_loop, loop), 0);

    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handler_gets_a_decoded_request),
        cmocka_unit_test(a_swamped_pool_refuses_more_and_outlives_its_clients),
        cmocka_unit_test(a_silent_connection_is_closed_at_any_stage_unless_a_handler_has_it),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    if (failures > 0)
        _exit(failures); /* the gate may be shut */
    event_base_loopexit(loop, NULL);
    pthread_join(thread, NULL);
    http_server_free(server);
    event_base_free(loop);
    return 0;
}
