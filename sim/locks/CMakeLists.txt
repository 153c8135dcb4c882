target_sources(sim PRIVATE
  firings.c
  fleet.c
  locks.c
  report.c
  restart.c
  rollout.c
  row.c
  samples.c
  settle.c
  slope.c
  solo.c
  sweep.c
  table.c
)
