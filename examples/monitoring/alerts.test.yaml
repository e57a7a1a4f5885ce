# promtool test rules alerts.test.yaml
rule_files: [alerts.yaml]
tests:
  - name: each fault raises its alert, and health raises none
    interval: 1m
    input_series:
      - { series: 'sluicegate_store_degraded{instance="down"}', values: 1x30 }
      - { series: 'sluicegate_store_degraded{instance="flapping"}', values: 0x30 }
      - { series: 'sluicegate_store_degraded{instance="well"}', values: 0x30 }
      - { series: 'sluicegate_degraded_decisions_total{instance="down"}', values: 0+60x30 }
      - { series: 'sluicegate_degraded_decisions_total{instance="flapping"}', values: 0+5x30 }
      - { series: 'sluicegate_degraded_decisions_total{instance="well"}', values: 9x30 }
      - { series: 'sluicegate_decisions_total{limit="tight",outcome="allowed"}', values: 0+75x30 }
      - { series: 'sluicegate_decisions_total{limit="tight",outcome="refused"}', values: 0+25x30 }
      - { series: 'sluicegate_decisions_total{limit="trial",outcome="refused"}', values: 0x30 }
      - { series: 'sluicegate_decisions_total{limit="trial",outcome="dry_run_refused"}', values: 0+90x30 }
      - { series: 'sluicegate_evictions_total{limit="crowded"}', values: 0+1x30 }
      - { series: 'sluicegate_evictions_total{limit="tight"}', values: 0x30 }
      - series: sluicegate_store_duration_seconds_bucket{job="slow",store="shared",le="0.05"}
        values: 0+90x30
      - series: sluicegate_store_duration_seconds_bucket{job="slow",store="shared",le="0.1"}
        values: 0+100x30
      - series: sluicegate_store_duration_seconds_bucket{job="slow",store="shared",le="+Inf"}
        values: 0+100x30
      - series: sluicegate_store_duration_seconds_bucket{job="fast",store="shared",le="0.05"}
        values: 0+100x30
      - series: sluicegate_store_duration_seconds_bucket{job="fast",store="shared",le="+Inf"}
        values: 0+100x30
    promql_expr_test:
      - expr: count by (alertname, job, instance, limit) (ALERTS{alertstate="firing"})
        eval_time: 25m
        exp_samples:
          - { labels: '{alertname="RateLimitStoreDown",instance="down"}', value: 1 }
          - { labels: '{alertname="RateLimitStoreFlapping",instance="flapping"}', value: 1 }
          - { labels: '{alertname="RateLimitStoreSlow",job="slow"}', value: 1 }
          - { labels: '{alertname="RateLimitRefusingMany",limit="tight"}', value: 1 }
          - { labels: '{alertname="RateLimitForgettingClients",limit="crowded"}', value: 1 }
