target_sources(sim PRIVATE
  body.c
  clock.c
  draw.c
  hooks.c
  journal.c
  lease.c
  ledger.c
  life.c
  messages.c
  poller.c
  pool.c
  pool_shutdown.c
  threads.c
  triggers.c
  work.c
  world.c
)
