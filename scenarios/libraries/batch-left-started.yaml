name: a Batch job is left STARTED
description: >-
  Nothing waits for a job on Boot's runner. The JVM exits under it, its execution stays STARTED in
  the job repository, and the next start cannot restart it. On a pool, the stop phase waits for it.
spring: {boot: "3.5"}
platform: {kind: kubernetes, grace: 30s}
beans:
  dataSource: {type: resource, library: data-source}
tasks:
  ledger: {at-start: true, library: batch, uses: [dataSource], takes: 20s}
stop: {at: 5s}
expect:
  exit-code: 143
  exit-within: 1s
  tasks: {ledger: killed}
variants:
  launched on Boot's executor:
    tasks.ledger.at-start: null
    tasks.ledger.submit: {at: 0s}
    expect.exit-within: 15s
    expect.tasks.ledger: completed
