apiVersion: 1

# The role is that of `trainwatch tenant reader`: it sees every tenant, and changes nothing.
datasources:
  - name: trainwatch
    uid: trainwatch
    type: grafana-postgresql-datasource
    url: postgres:5432
    user: $__file{/secrets/monitors/reader-role}
    secureJsonData:
      password: $__file{/secrets/monitors/reader-password}
    jsonData:
      database: trainwatch
      sslmode: disable
      postgresVersion: 1500
      maxOpenConns: 5
