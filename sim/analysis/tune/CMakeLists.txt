target_sources(sim PRIVATE
  budgets.c
  grace.c
  headroom.c
  knobs.c
  search.c
  trial.c
  tune.c
  turn.c
)
