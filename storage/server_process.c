#include "storage/server_process.h"

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    OLDEST_VERSION = 15,
    NEWEST_VERSION = 40,
    FOLDER_DESCRIPTOR = 3,
    QUOTED_LOG_BYTES = 600,
    MAX_LOG_BYTES = 4 * MIB,
    CANNOT_RUN = 127,
};

/* 0 if there is no cluster. */
static int64_t cluster_version(ServerHome *home)
{
    const char *path =
        arena_format(&home->arena, "%s/" SERVER_FOLDER "/data/PG_VERSION", home->path);
    Buffer text = {0};
    Error ignored;
    int64_t version = 0;
    if (!file_read(path, KIB, &text, &ignored)
        || !slice_to_int(slice_trim(buffer_slice(&text)), &version))
        version = 0;
    buffer_free(&text);
    return version;
}

/* Where Debian's and the RPM packages put that version, or NULL. */
static const char *packaged_programs(Arena *arena, int version)
{
    const char *folders[] = {arena_format(arena, "/usr/lib/postgresql/%d/bin", version),
                             arena_format(arena, "/usr/pgsql-%d/bin", version)};
    for (size_t i = 0; i < COUNT(folders); i++)
        if (access(arena_format(arena, "%s/postgres", folders[i]), X_OK) == 0)
            return folders[i];
    return NULL;
}

const char *server_program_path(ServerHome *home, const char *programs, const char *name,
                                Error *err)
{
    int wanted = (int)cluster_version(home);
    if (programs == NULL && wanted != 0)
        programs = packaged_programs(&home->arena, wanted);
    for (int v = NEWEST_VERSION; programs == NULL && wanted == 0 && v >= OLDEST_VERSION; v--)
        programs = packaged_programs(&home->arena, v);

    if (programs == NULL && wanted != 0) {
        error_set(err, ERROR_SYSTEM,
                  "the database in %s needs PostgreSQL %d: install postgresql-%d, or name the "
                  "folder of its programs with --pg-bin",
                  home->path, wanted, wanted);
        return NULL;
    }
    if (programs == NULL) {
        error_set(err, ERROR_SYSTEM,
                  "PostgreSQL %d or later is not installed: install postgresql, name the folder "
                  "of its programs with --pg-bin, or use another server with --db",
                  OLDEST_VERSION);
        return NULL;
    }
    char *folder = realpath(programs, NULL); /* the program starts in another directory */
    const char *path = arena_format(&home->arena, "%s/%s", folder ? folder : programs, name);
    free(folder);
    if (access(path, X_OK) == 0)
        return path;
    error_from_errno(err, "cannot run %s", path);
    return NULL;
}

static int open_log(const ServerHome *home)
{
    struct stat log;
    if (fstatat(home->home, SERVER_LOG, &log, 0) == 0 && log.st_size > MAX_LOG_BYTES)
        renameat(home->home, SERVER_LOG, home->home, SERVER_LOG ".old");
    int flags = O_WRONLY | O_APPEND | O_NOFOLLOW | O_CLOEXEC;
    int created = openat(home->home, SERVER_LOG, flags | O_CREAT | O_EXCL, 0600);
    if (created < 0)
        return errno == EEXIST ? openat(home->home, SERVER_LOG, flags) : -1;
    /* The server's user may be the next to start it. */
    if (geteuid() != 0 || fchown(created, home->user, home->group) == 0)
        return created;
    close(created);
    return -1;
}

static bool arrange_descriptors(int folder, int log)
{
    /* Out of the way first: either may have one of the numbers that are about to be replaced. */
    folder = fcntl(folder, F_DUPFD, FOLDER_DESCRIPTOR + 1);
    log = fcntl(log, F_DUPFD, FOLDER_DESCRIPTOR + 1);
    bool ok = dup2(open("/dev/null", O_RDONLY), STDIN_FILENO) >= 0 && dup2(log, STDOUT_FILENO) >= 0
        && dup2(log, STDERR_FILENO) >= 0 && dup2(folder, FOLDER_DESCRIPTOR) >= 0;
    closefrom(FOLDER_DESCRIPTOR + 1);
    return ok;
}

static bool drop_privileges(const ServerHome *home)
{
    return geteuid() == home->user
        || (setgroups(0, NULL) == 0 && setgid(home->group) == 0 && setuid(home->user) == 0);
}

/* After fork(), so it allocates nothing. The caller's environment, with its keys, stays behind. */
static _Noreturn void become(const ServerHome *home, int folder, int log,
                             const char *const *arguments)
{
    /* Left to itself, malloc gives each segment's buffers back to the kernel and faults them in
     * again, which costs a server a fifth of its time. */
    static const char *const environment[] = {"PATH=/usr/bin:/bin",
                                              "LC_ALL=C",
                                              "TZ=UTC",
                                              "MALLOC_MMAP_THRESHOLD_=4194304",
                                              "MALLOC_TRIM_THRESHOLD_=8388608",
                                              NULL};
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    umask(0077);
    if (setsid() >= 0 && arrange_descriptors(folder, log) && chdir("/") == 0
        && drop_privileges(home))
        execve(arguments[0], (char *const *)arguments, (char *const *)environment);

    const char *parts[] = {"the server's user cannot run ", arguments[0], ": ",
                           strerrordesc_np(errno), "\n"};
    for (size_t i = 0; i < COUNT(parts); i++)
        if (write(STDERR_FILENO, parts[i], strlen(parts[i])) < 0)
            break;
    _exit(CANNOT_RUN);
}

static bool spawn(ServerHome *home, int folder, const char *const *arguments, bool detach,
                  Error *err)
{
    int log = open_log(home);
    if (log < 0)
        return error_from_errno(err, "cannot write %s/" SERVER_LOG, home->path);
    pid_t child = fork();
    if (child == 0) {
        pid_t grandchild = detach ? fork() : 0;
        if (grandchild == 0)
            become(home, folder, log, arguments);
        _exit(grandchild < 0 ? CANNOT_RUN : 0);
    }
    bool ok = child > 0 || error_from_errno(err, "cannot start %s", arguments[0]);
    close(log);

    int status = 0;
    while (ok && waitpid(child, &status, 0) < 0)
        ok = errno == EINTR || error_from_errno(err, "cannot wait for %s", arguments[0]);
    if (ok && status != 0)
        return server_error_from_log(home, arena_format(&home->arena, "%s failed", arguments[0]),
                                     err);
    return ok;
}

bool server_program_run(ServerHome *home, int folder, const char *const *arguments, Error *err)
{
    return spawn(home, folder, arguments, false, err);
}

bool server_program_launch(ServerHome *home, int folder, const char *const *arguments, Error *err)
{
    return spawn(home, folder, arguments, true, err);
}

bool server_error_from_log(ServerHome *home, const char *what, Error *err)
{
    char text[QUOTED_LOG_BYTES];
    Slice tail = SLICE("");
    int log = openat(home->home, SERVER_LOG, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    if (log >= 0) {
        off_t size = lseek(log, 0, SEEK_END);
        off_t start = MAX(size - QUOTED_LOG_BYTES, 0);
        ssize_t length = pread(log, text, sizeof text, start);
        tail = (Slice){text, (size_t)MAX(length, 0)};
        Slice cut_line;
        if (start > 0)
            slice_next(&tail, '\n', &cut_line);
        close(log);
    }
    tail = slice_trim(tail);
    return error_set(err, ERROR_DATABASE, "%s; %s/" SERVER_LOG " ends with: %.*s", what, home->path,
                     SLICE_ARGS(tail));
}
