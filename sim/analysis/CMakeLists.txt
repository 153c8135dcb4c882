target_sources(sim PRIVATE
  allowance.c
  compare.c
  expect.c
  fleet_sweep.c
  fold.c
  invariants.c
  nearby.c
  pieces.c
  restart.c
  run.c
  stuck_slope.c
  summary.c
  sweep.c
  verdict.c
  window.c
)
add_subdirectory(tune)
