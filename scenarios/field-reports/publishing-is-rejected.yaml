name: "spring-cloud-gcp 2738: publishing is rejected during shutdown"
description: >-
  A scheduler refuses work from the moment the context closes, unless it is told to accept it.
spring: {boot: "3.2"}
beans:
  publisher: {type: ThreadPoolTaskScheduler}
  subscriber: {type: SmartLifecycle, stop-takes: 5s}
tasks:
  publish: {submit: {at: 7s}, executor: publisher, takes: 200ms}
stop: {at: 5s}
expect:
  tasks: {publish: rejected}
variants:
  accepts late work:
    beans.publisher.accept-tasks-after-context-close: true
    expect.tasks.publish: completed
