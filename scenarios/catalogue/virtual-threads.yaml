extends: after.yaml
name: catalogue, what virtual threads change
description: >-
  On virtual threads all fixed-delay tasks share one thread, whatever the pool size. The cold export
  holds up thirteen others, and the stop phase waits for it until SIGKILL.
variants:
  virtual threads:
    spring.threads.virtual.enabled: true
    beans.taskScheduler: null
    expect:
      exit-code: 137
      exit-within: null
      tasks:
        sparql-vocabulary-01: dropped
        sparql-vocabulary-02: dropped
        organisation-update: dropped
        gemet-download: dropped
