target_sources(sim PRIVATE
  consumer.c
  load.c
  outcome.c
  plan.c
  poller.c
)
