target_sources(sim PRIVATE
  body.c
  clock.c
  draw.c
  journal.c
  ledger.c
  life.c
  threads.c
  triggers.c
  work.c
  world.c
)
