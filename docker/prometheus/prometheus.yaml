global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yaml]

scrape_configs:
  - job_name: trainwatch
    # A token of the tenant `default`; any other sees only its own watches.
    authorization: {credentials_file: /secrets/monitors/metrics-token}
    static_configs:
      - targets: ["worker-1:8470", "worker-2:8470"]
