add_subdirectory(sweep)
target_sources(sim PRIVATE
  allowance.c
  compare.c
  expect.c
  invariants.c
  nearby.c
  restart.c
  run.c
  verdict.c
)
add_subdirectory(tune)
