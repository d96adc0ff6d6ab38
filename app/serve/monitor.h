/* Everything in `serve` that may wait: it reaches the database, starts and stops the workers,
 * watches the disk, applies retention, and keeps a snapshot for those who must not wait. */
#pragma once
#include "app/options.h"
#include "ingest/service/service.h"
#include "storage/service/health.h"

typedef struct {
    Error database_fault;   /* ERROR_NONE while the database answers */
    int64_t answered_at_ms; /* by the steady clock */
    bool is_disk_low;
    bool is_draining;
    ServiceCounters counters;
    Timestamp census_at; /* NO_TIME before the first */
    Census census;
    bool has_tokens; /* when the census was taken */
} Snapshot;

/* Borrowed until the monitor is freed. */
typedef struct {
    const Settings *settings;
    ServiceOptions service;        /* but for its conninfo */
    void (*on_end)(void *context); /* on the monitor's thread, once it has drained or given up */
    void *context;
} MonitorOptions;

typedef struct Monitor Monitor;

MUST_USE Monitor *monitor_new(const MonitorOptions *options);
MUST_USE bool monitor_start(Monitor *monitor, Error *err);

/* Waits for its end. False if it gave up, on a fault that waiting cannot mend. */
MUST_USE bool monitor_join(Monitor *monitor, Error *err);
void monitor_free(Monitor *monitor);

/* The rest are safe on any thread, and never wait for the database. */
const Settings *monitor_settings(const Monitor *monitor);
const ServiceOptions *monitor_service(const Monitor *monitor); /* but for its conninfo */
void monitor_drain(Monitor *monitor);
const char *monitor_conninfo(Monitor *monitor); /* waits for the first try; NULL until one works */

const Snapshot *monitor_lock(Monitor *monitor); /* hold it briefly */
void monitor_unlock(Monitor *monitor);

bool snapshot_has_database(const Snapshot *snapshot);
