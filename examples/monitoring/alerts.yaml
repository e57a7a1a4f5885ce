groups:
  - name: sluicegate
    rules:
      - alert: RateLimitStoreDown
        expr: sluicegate_store_degraded == 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.instance }} is deciding without Redis'

      # Outages that begin and end between two scrapes show only in the counter.
      - alert: RateLimitStoreFlapping
        expr: >
          sum by (job, instance) (rate(sluicegate_degraded_decisions_total[5m])) > 0
          unless on (job, instance) sluicegate_store_degraded == 1
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} keeps losing Redis'

      # OpenTelemetry's Prometheus exporter for Node leaves the unit out of the name.
      - alert: RateLimitStoreSlow
        expr: >
          histogram_quantile(0.99, sum by (job, le) (
            rate(sluicegate_store_duration_seconds_bucket{store="shared"}[5m])
            or rate(sluicegate_store_duration_bucket{store="shared"}[5m]))) > 0.05
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'One decision in a hundred waits more than 50 ms for Redis'

      - alert: RateLimitRefusingMany
        expr: >
          sum by (job, limit) (rate(sluicegate_decisions_total{outcome="refused"}[5m]))
          / sum by (job, limit) (rate(sluicegate_decisions_total[5m])) > 0.1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'The limit {{ $labels.limit }} refuses {{ $value | humanizePercentage }} of requests'

      - alert: RateLimitForgettingClients
        expr: sum by (job, limit) (increase(sluicegate_evictions_total[10m])) > 0
        labels: { severity: warning }
        annotations:
          summary: 'The limit {{ $labels.limit }} is forgetting clients whose use still counts: raise maxKeys'
