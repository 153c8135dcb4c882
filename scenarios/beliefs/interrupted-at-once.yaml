name: "wrong: by default a running task is interrupted at once"
description: >-
  Since Boot 3.2 a running task gets a whole stop phase, 30 s, and this one completes. The belief
  holds for older releases.
spring: {boot: "3.5"}
tasks:
  job: {fixed-delay: 1m, takes: 15s}
stop: {at: 5s}
expect:
  exit-code: 143
  tasks: {job: completed}
variants:
  holds before Boot 3.2: {spring.boot: "3.1", expect.tasks.job: interrupted, expect.exit-within: 0}
