name: "spring-framework 32226: live requests meet a closed executor"
description: >-
  A request that is still draining hands work to Boot's executor. Boot 3.2.2 rejects it; 3.2.3 runs it.
spring:
  boot: 3.2.2
  properties: {server.shutdown: graceful}
tasks:
  page: {request: {at: 4s}, takes: 6s}
  its-async-call: {submit: {at: 7s}, takes: 500ms}
stop: {at: 5s}
expect:
  tasks: {page: completed, its-async-call: rejected}
variants:
  Boot 3.2.3: {spring.boot: 3.2.3, expect.tasks.its-async-call: completed}
