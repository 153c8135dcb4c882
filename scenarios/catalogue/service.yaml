name: catalogue
description: >-
  The NERC-CEH catalogue service as it runs today, stopped at a quiet moment. Its schedule and
  settings are public; no durations are, so every `takes` here is assumed.
spring:
  boot: "4.0"
  exit-takes: 470ms
  properties:
    spring.task.scheduling.pool.size: 4
    spring.task.scheduling.shutdown.await-termination: true
    spring.task.scheduling.shutdown.await-termination-period: 20s
platform: {kind: kubernetes, grace: 30s}
beans:
  taskScheduler: {execute-existing-delayed-tasks: false}
tasks:
  solr-reindex:
    fixed-delay: 30m
    initial-delay: 1m
    takes: 300ms # unless the index is empty
    cost: a partial index that nothing repairs
  jena-reindex:
    fixed-delay: 30m
    initial-delay: 1m
    takes: 300ms
    cost: a partial RDF store that nothing repairs
  mapserver-reindex:
    fixed-delay: 30m
    initial-delay: 3m
    takes: 500ms
    cost: map files missing until the next run
  metrics-sync: {fixed-delay: 1h, initial-delay: 1h, takes: 2s, cost: up to an hour of counts}
  metrics-update: {cron: "0 0 1 * * *", takes: 15s, cost: titles stale for a day}
  git-gc: {cron: "-", takes: 10m, cost: it once took the whole service down}
  fuseki-export:
    fixed-delay: 1d
    initial-delay: 1m
    takes: [5m30s, 40s] # a cold run makes about 1,660 requests in a row
    interruptible: false # blocking socket reads
    cost: nothing, as each graph is published whole
  turtle-prefetch: {fixed-delay: 1d, initial-delay: 3m, takes: 12s, cost: a stale payload}
  waf-listing: {fixed-delay: 1d, initial-delay: 5m, takes: 6s, cost: a stale listing}
  organisation-update: {fixed-delay: 7d, initial-delay: 1m, takes: 25s, cost: a partial download}
  gemet-download:
    fixed-delay: 7d
    initial-delay: 1m
    takes: 8s
    cost: a truncated file, which is worse than none
  local-vocabulary:
    fixed-delay: 7d
    initial-delay: 1m
    steps:
      - {name: delete, takes: 200ms}
      - {name: add, takes: 800ms, unsafe: &gone the vocabulary is gone for a week}
  sparql-vocabulary-01: &sparql
    fixed-delay: 7d
    initial-delay: 1m
    steps:
      - {name: delete, takes: 200ms}
      - {name: fetch, takes: 3s, unsafe: *gone}
      - {name: add, takes: 800ms, unsafe: *gone}
  sparql-vocabulary-02: *sparql
  sparql-vocabulary-03: *sparql
  sparql-vocabulary-04: *sparql
  sparql-vocabulary-05: *sparql
  sparql-vocabulary-06: *sparql
  sparql-vocabulary-07: *sparql
  sparql-vocabulary-08: *sparql
  sparql-vocabulary-09: *sparql
  sparql-vocabulary-10: *sparql
  # Beside the 21 scheduled tasks in use: the start-up retry chain and the one @Async method.
  solr-retry:
    once: 15s
    takes: 200ms
    retry: {delays: [30s, 60s, 120s, 240s, 240s, 240s, 240s]}
  async-call: {submit: {at: 10m}, takes: 2s}
stop: {at: 12h10m}
expect:
  exit-code: 143
  tasks: {"*": idle}
