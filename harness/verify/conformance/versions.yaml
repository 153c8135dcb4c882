# Scenarios that tell Boot releases apart. Each is played on every one of its `releases`, and on the
# newest patch of every line where it names none. A case named after a rule in sim/spring/rules.c
# lists the releases on both sides of each change. Unless they say otherwise, all are stopped at
# 1.5 s by a plain SIGTERM with 12 s of grace.

web-phases-lowered:
  releases: [2.7.18, 3.0.0]
  properties: {server.shutdown: graceful}
  beans:
    listener: {type: SmartLifecycle, stop-takes: 2s}
  tasks:
    late: {request: {at: 2500ms}, takes: 200ms}

cancel-without-interrupt:
  releases: [2.6.15, 2.7.15, 2.7.16, 3.0.10, 3.0.11, 3.1.3, 3.1.4]
  properties: &scheduler-awaits
    spring.task.scheduling.shutdown.await-termination: true
    spring.task.scheduling.shutdown.await-termination-period: 3s
  tasks: &job
    job: {fixed-delay: 1h, initial-delay: 500ms, takes: 2500ms}

pools-join-phases:
  releases: [3.1.12, 3.2.0]
  tasks: *job

virtual-threads:
  releases: [3.1.12, 3.2.0]
  properties: &virtual {spring.threads.virtual.enabled: true}
  tasks:
    poll: {fixed-rate: 600ms, initial-delay: 100ms, takes: 1s}

tomcat-destroyed-last:
  releases: [3.1.12, 3.2.0]
  tasks: &request
    slow: {request: {at: 1s}, takes: 1500ms}

virtual-await-period:
  releases: [3.2.0, 3.2.1]
  properties: &virtual-awaits
    spring.threads.virtual.enabled: true
    spring.task.execution.shutdown.await-termination: true
    spring.task.execution.shutdown.await-termination-period: 3s
  tasks:
    mail: {submit: {at: 500ms}, takes: 2500ms, interruptible: false}

virtual-delay-survives-exception:
  releases: [3.2.0, 3.2.1]
  properties: *virtual
  tasks:
    job: {fixed-delay: 500ms, initial-delay: 100ms, takes: 300ms, fails: 1}

executors-accept-after-close:
  releases: [3.2.2, 3.2.3]
  tasks:
    long: {submit: {at: 500ms}, takes: 2500ms}
    mail: {submit: {at: 2s}, takes: 200ms}

close-cancels-scheduled:
  releases: [3.1.12, 3.2.0, 3.2.6, 3.2.7, 3.3.0, 3.3.1]
  properties: *scheduler-awaits
  beans:
    listener: {type: SmartLifecycle, stop-takes: 2200ms}
  tasks:
    poll: {fixed-rate: 1s, initial-delay: 100ms, takes: 200ms}

requests-outlive-connector:
  releases: [3.2.6, 3.3.0, 3.3.1]
  tasks:
    stuck: {request: {at: 1s}, takes: 20s, interruptible: false}
    slow: {request: {at: 1s}, takes: 20s}

web-drain-with-a-request-waiting:
  releases: [3.3.0, 3.3.1]
  properties:
    server.shutdown: graceful
    server.tomcat.threads.max: 2
    server.tomcat.threads.min-spare: 1
    spring.lifecycle.timeout-per-shutdown-phase: 1s
  tasks:
    short: {request: {at: 800ms}, takes: 2500ms}
    slow: {request: {at: 1s}, takes: 20s}
    waiting: {request: {at: 1200ms}, takes: 200ms}

pools-stop-after-web:
  releases: [3.3.13, 3.4.0]
  properties: {server.shutdown: graceful}
  tasks:
    <<: *job
    late: {request: {at: 2200ms}, takes: 200ms}

graceful-web-by-default:
  releases: [3.3.13, 3.4.0]
  tasks: *request

virtual-delay-own-thread:
  releases: [3.3.13, 3.4.0]
  properties: *virtual
  tasks:
    <<: *job
    poll: {fixed-rate: 1h, initial-delay: 900ms, takes: 200ms}

virtual-delay-misses-phase:
  releases: [3.3.13, 3.4.0, 3.4.8, 3.4.9, 3.5.4, 3.5.5]
  properties: *virtual
  tasks: *job

virtual-delay-with-a-pending-one-shot:
  releases: [3.4.8, 3.5.4]
  properties: *virtual
  tasks:
    <<: *job
    later: {once: 1h, takes: 200ms}

virtual-waits-before-interrupt:
  releases: [3.4.8, 3.4.9, 3.5.4, 3.5.5]
  properties: *virtual-awaits
  tasks:
    mail: {submit: {at: 500ms}, takes: 2500ms}

executor-created-first:
  releases: [3.4.13, 3.5.0]
  properties: &executor-awaits
    spring.task.execution.shutdown.await-termination: true
    spring.task.execution.shutdown.await-termination-period: 3s
  beans: &database
    database: {type: resource}
  tasks:
    mail: {submit: {at: 500ms}, takes: 2500ms, uses: [database]}

virtual-executor-is-not-lazy:
  releases: [3.2.12, 3.3.13, 3.4.13, 3.5.16]
  properties:
    <<: [*virtual-awaits, *scheduler-awaits]
  tasks:
    once: {once: 500ms, takes: 2500ms, interruptible: false}
    mail: {submit: {at: 500ms}, takes: 9s}

virtual-cancels-late-work:
  releases: [3.5.11, 3.5.12, 4.0.3, 4.0.4]
  beans:
    database: {type: resource, destroy-takes: 2s}
    workers: {type: SimpleAsyncTaskExecutor, concurrency-limit: 1, task-termination-timeout: 1s}
  tasks:
    mail: {submit: {at: 500ms, count: 2}, executor: workers, takes: 3s, interruptible: false}

scheduler-period-keeps-millis:
  releases: [3.5.14, 3.5.15, 4.0.6, 4.0.7, 4.1.0]
  properties:
    <<: *scheduler-awaits
    spring.task.scheduling.shutdown.await-termination-period: 1900ms
  tasks: *job

connections-stop-in-phase:
  releases: [3.1.12, 3.2.12]
  properties: *scheduler-awaits
  beans:
    redis: {type: resource, library: redis}
  tasks:
    job: {once: 500ms, takes: 2500ms, uses: [redis]}

executor-beans-are-closed:
  releases: [3.3.13, 3.4.9, 3.4.10, 3.5.5, 3.5.6, 4.0.11]
  java: 25
  beans:
    workers: {type: ThreadPoolExecutor, on-destroy: [inferred]}
  tasks:
    mail: {submit: {at: 500ms}, executor: workers, takes: 3s}

defaults:
  tasks:
    <<: *job
    mail: {submit: {at: 500ms}, takes: 2s}

awaits-and-a-database:
  properties:
    <<: [*scheduler-awaits, *executor-awaits]
  beans: *database
  tasks:
    job: {fixed-delay: 1h, initial-delay: 500ms, takes: 2s, uses: [database]}
    mail: {submit: {at: 500ms}, takes: 3s, uses: [database]}

web-defaults:
  tasks:
    slow: {request: {at: 1s}, takes: 4s}

web-drains:
  properties: {server.shutdown: graceful}
  tasks:
    <<: *request
    late: {request: {at: 2s}, takes: 100ms}

web-request-outlives-everything:
  properties: {server.shutdown: graceful, spring.lifecycle.timeout-per-shutdown-phase: 1s}
  tasks:
    stuck: {request: {at: 1s}, takes: 20s, interruptible: false}
    slow: {request: {at: 1s}, takes: 20s}

web-and-both-pools:
  properties:
    <<: *executor-awaits
    spring.lifecycle.timeout-per-shutdown-phase: 1s
  tasks:
    early: {request: {at: 500ms}, takes: 100ms}
    job: {fixed-delay: 1h, initial-delay: 500ms, takes: 9s}
    mail: {submit: {at: 500ms}, takes: 9s}

web-on-virtual-threads:
  releases: [3.2.12, 3.3.0, 3.3.13, 3.4.13, 3.5.16, 4.0.11, 4.1.4, 4.2.0]
  web-threads: virtual
  properties:
    <<: *virtual
    server.shutdown: graceful
    spring.lifecycle.timeout-per-shutdown-phase: 1s
  tasks:
    short: {request: {at: 1s}, takes: 2500ms}
    long: {request: {at: 1s}, takes: 20s}
