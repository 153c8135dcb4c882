target_sources(harness PRIVATE
  async.c
  bodies.c
  callers.c
  endings.c
  hand_offs.c
  listeners.c
  loops.c
  polling.c
  scheduled.c
  shedlock.c
  shutdown.c
  starts.c
  steps.c
  task.c
  timers.c
)
