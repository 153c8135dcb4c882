target_sources(harness PRIVATE
  async.c
  listeners.c
  loops.c
  other.c
  polling.c
  scheduled.c
  shedlock.c
  strays.c
  task.c
)
