apiVersion: 1

providers:
  - name: trainwatch
    type: file
    options:
      path: /etc/grafana/dashboards
