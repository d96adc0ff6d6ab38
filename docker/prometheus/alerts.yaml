# The scrape job must be named `trainwatch`. Every worker reports the same figures of the database,
# so those are reduced with max(), which gives one alert instead of one for each worker.
groups:
  - name: trainwatch-workers
    rules:
      - alert: TrainwatchDown
        expr: absent(up{job="trainwatch"} == 1)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No worker answers. Without the database, none can check the scraper's token.

      - alert: TrainwatchWorkerDown
        expr: up{job="trainwatch"} == 0 and on (job) max by (job) (up) == 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} cannot be scraped."

      - alert: TrainwatchDatabaseDown
        expr: trainwatch_database_up == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot use the database."

      - alert: TrainwatchDiskFull
        expr: trainwatch_disk_full == 1
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} has stopped reading for lack of room."

      - alert: TrainwatchErrors
        expr: sum by (kind) (rate(trainwatch_errors_total[5m])) > 0.1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "More than 6 {{ $labels.kind }} errors a minute."

      - alert: TrainwatchFiguresStale
        expr: time() - trainwatch_snapshot_timestamp_seconds > 300
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} reports old figures, so other alerts may be wrong."

  - name: trainwatch-work
    rules:
      - alert: TrainwatchWatchFailing
        expr: max by (tenant, watch) (trainwatch_watch_failing) == 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Watch {{ $labels.watch }} of {{ $labels.tenant }} fails; see `watch list`."

      - alert: TrainwatchWatchLagging
        expr: max by (tenant, watch) (trainwatch_watch_lag_seconds) > 300
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Watch {{ $labels.watch }} of {{ $labels.tenant }} is over 5 minutes behind."

      - alert: TrainwatchVerdictsStuck
        expr: >-
          max(trainwatch_queue_length{queue="verdicts"}) > 0
          and sum(rate(trainwatch_verdicts_total[5m])) == 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: Jobs wait for a verdict, and no worker gives any.

      - alert: TrainwatchWebhooksBackedUp
        expr: max(trainwatch_deliveries{state="pending"}) > 0
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: Webhook messages have been waiting for an hour; see `webhook list`.

      - alert: TrainwatchWebhooksGivenUp
        expr: max(delta(trainwatch_deliveries{state="failed"}[30m])) > 0
        labels: {severity: warning}
        annotations:
          summary: Webhook messages were given up; see the view `deliveries`.
