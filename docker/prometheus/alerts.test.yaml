# promtool test rules docker/prometheus/alerts.test.yaml
# Each case lists every alert that fires, so no other may.
rule_files: [alerts.yaml]

tests:
  - name: a busy, healthy service is quiet
    interval: 1m
    input_series:
      - &worker {series: 'up{job="trainwatch", instance="a"}', values: 1x90}
      - {series: 'up{job="other", instance="c"}', values: 0+0x90}
      - {series: trainwatch_database_up, values: 1x88 0 0}
      - {series: trainwatch_disk_full, values: 0+0x90}
      - {series: 'trainwatch_errors_total{kind="read"}', values: 0+5x90}
      - {series: trainwatch_snapshot_timestamp_seconds, values: 0+60x90}
      - {series: 'trainwatch_watch_failing{tenant="t", watch="1"}', values: 0+0x85 1x4}
      - {series: 'trainwatch_watch_lag_seconds{tenant="t", watch="1"}', values: 290x90}
      - {series: 'trainwatch_queue_length{queue="verdicts"}', values: 3x90}
      - {series: trainwatch_verdicts_total, values: 0+9x90}
      - {series: 'trainwatch_deliveries{state="pending"}', values: 2x40 0 2x48}
      - {series: 'trainwatch_deliveries{state="failed"}', values: 7x70 4x19}
    promql_expr_test:
      - expr: &firing count without (alertstate, severity, job) (ALERTS{alertstate="firing"})
        eval_time: 90m
        exp_samples: []

  - name: losing every worker is one alert
    interval: 1m
    input_series:
      - {series: 'up{job="trainwatch", instance="a"}', values: 1 0+0x10}
      - {series: 'up{job="trainwatch", instance="b"}', values: 1 0+0x10}
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples:
          - {labels: '{alertname="TrainwatchDown"}', value: 1}

  - name: so is having no target
    interval: 1m
    promql_expr_test:
      - expr: *firing
        eval_time: 3m
        exp_samples:
          - {labels: '{alertname="TrainwatchDown"}', value: 1}

  - name: a worker's own trouble names it
    interval: 1m
    input_series:
      - *worker
      - {series: 'up{job="trainwatch", instance="b"}', values: 1 0+0x20}
      - {series: 'trainwatch_database_up{instance="a"}', values: 1 0+0x20}
      - {series: 'trainwatch_disk_full{instance="a"}', values: 0 1x20}
      - {series: 'trainwatch_snapshot_timestamp_seconds{instance="a"}', values: 60x20}
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples:
          - {labels: '{alertname="TrainwatchWorkerDown", instance="b"}', value: 1}
          - {labels: '{alertname="TrainwatchDatabaseDown", instance="a"}', value: 1}
          - {labels: '{alertname="TrainwatchDiskFull", instance="a"}', value: 1}
          - {labels: '{alertname="TrainwatchFiguresStale", instance="a"}', value: 1}

  - name: errors add up over the workers
    interval: 1m
    input_series:
      - *worker
      - {series: 'trainwatch_errors_total{instance="a", kind="read"}', values: 0+4x30}
      - {series: 'trainwatch_errors_total{instance="b", kind="read"}', values: 0+4x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 25m
        exp_samples:
          - {labels: '{alertname="TrainwatchErrors", kind="read"}', value: 1}

  - name: what both workers report of a watch is one alert
    interval: 1m
    input_series:
      - *worker
      - {series: 'trainwatch_watch_failing{instance="a", tenant="t", watch="1"}', values: 1x20}
      - {series: 'trainwatch_watch_failing{instance="b", tenant="t", watch="1"}', values: 1x20}
      - {series: 'trainwatch_watch_lag_seconds{instance="a", tenant="t", watch="2"}', values: 400x9}
      - {series: 'trainwatch_watch_lag_seconds{instance="b", tenant="t", watch="2"}', values: 400x9}
    promql_expr_test:
      - expr: *firing
        eval_time: 11m
        exp_samples:
          - {labels: '{alertname="TrainwatchWatchFailing", tenant="t", watch="1"}', value: 1}
          - {labels: '{alertname="TrainwatchWatchLagging", tenant="t", watch="2"}', value: 1}

  - name: queues that do not move
    interval: 1m
    input_series:
      - *worker
      - {series: 'trainwatch_queue_length{queue="verdicts"}', values: 3x70}
      - {series: trainwatch_verdicts_total, values: 50x70}
      - {series: 'trainwatch_deliveries{state="pending"}', values: 2x70}
      - {series: 'trainwatch_deliveries{state="failed"}', values: 0+0x60 1x9}
    promql_expr_test:
      - expr: *firing
        eval_time: 65m
        exp_samples:
          - {labels: '{alertname="TrainwatchVerdictsStuck"}', value: 1}
          - {labels: '{alertname="TrainwatchWebhooksBackedUp"}', value: 1}
          - {labels: '{alertname="TrainwatchWebhooksGivenUp"}', value: 1}
