name: "spring-kafka 2179: a listener uses up its phase"
description: >-
  A container in an endless back-off holds its phase for the whole 30 s, which is also the grace. One
  that only finishes its last poll stops in time.
spring: {boot: "2.7"}
beans:
  listenerContainer: {type: SmartLifecycle, phase: 2147483547, stop-takes: 1h}
stop: {at: 1m}
expect: {exit-code: 137}
variants:
  it finishes its poll:
    beans.listenerContainer.stop-takes: 4s
    expect: {exit-code: 143, exit-within: 4s}
