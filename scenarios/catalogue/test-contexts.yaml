name: catalogue, 25 cached test contexts
description: >-
  Each context is a scheduler with a task stuck on the network. They close in turn, and 25 awaits of
  20 s add up to 8 min 20 s.
spring: {boot: "4.0"}
platform: {kind: process}
beans:
  context-01: &context
    type: ThreadPoolTaskScheduler
    wait-for-tasks-to-complete-on-shutdown: true
    await-termination-period: 20s
  context-02: *context
  context-03: *context
  context-04: *context
  context-05: *context
  context-06: *context
  context-07: *context
  context-08: *context
  context-09: *context
  context-10: *context
  context-11: *context
  context-12: *context
  context-13: *context
  context-14: *context
  context-15: *context
  context-16: *context
  context-17: *context
  context-18: *context
  context-19: *context
  context-20: *context
  context-21: *context
  context-22: *context
  context-23: *context
  context-24: *context
  context-25: *context
tasks:
  stuck-01: &stuck {fixed-delay: 1d, takes: 1h, interruptible: false, executor: context-01}
  stuck-02: {<<: *stuck, executor: context-02}
  stuck-03: {<<: *stuck, executor: context-03}
  stuck-04: {<<: *stuck, executor: context-04}
  stuck-05: {<<: *stuck, executor: context-05}
  stuck-06: {<<: *stuck, executor: context-06}
  stuck-07: {<<: *stuck, executor: context-07}
  stuck-08: {<<: *stuck, executor: context-08}
  stuck-09: {<<: *stuck, executor: context-09}
  stuck-10: {<<: *stuck, executor: context-10}
  stuck-11: {<<: *stuck, executor: context-11}
  stuck-12: {<<: *stuck, executor: context-12}
  stuck-13: {<<: *stuck, executor: context-13}
  stuck-14: {<<: *stuck, executor: context-14}
  stuck-15: {<<: *stuck, executor: context-15}
  stuck-16: {<<: *stuck, executor: context-16}
  stuck-17: {<<: *stuck, executor: context-17}
  stuck-18: {<<: *stuck, executor: context-18}
  stuck-19: {<<: *stuck, executor: context-19}
  stuck-20: {<<: *stuck, executor: context-20}
  stuck-21: {<<: *stuck, executor: context-21}
  stuck-22: {<<: *stuck, executor: context-22}
  stuck-23: {<<: *stuck, executor: context-23}
  stuck-24: {<<: *stuck, executor: context-24}
  stuck-25: {<<: *stuck, executor: context-25}
stop: {at: 1m}
expect:
  exit-code: 143
  exit-within: 8m20s
  tasks: {"*": killed}
variants:
  a second less: {platform.grace: 8m19s, expect.exit-code: 137}
