name: 'wrong: "Graceful shutdown complete" means that tasks were awaited'
description: >-
  The message speaks of HTTP requests alone. The request drains, the message is logged, and the job
  is interrupted. The belief holds only if the job happens to end before the last request does.
spring:
  boot: "3.1"
  properties: {server.shutdown: graceful}
tasks:
  page: {request: {at: 4s}, takes: 3s}
  job: {fixed-delay: 1m, takes: 15s}
stop: {at: 5s}
expect:
  exit-code: 143
  tasks: {page: completed, job: interrupted}
variants:
  holds behind a longer request: {tasks.page.takes: 12s, expect.tasks.job: completed}
