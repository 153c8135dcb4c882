target_sources(sim PRIVATE
  allowance.c
  compare.c
  expect.c
  fold.c
  knobs.c
  nearby.c
  pieces.c
  run.c
  search.c
  summary.c
  sweep.c
  tune.c
  verdict.c
  window.c
)
