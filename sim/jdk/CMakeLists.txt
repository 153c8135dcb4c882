target_sources(sim PRIVATE
  hooks.c
  pool.c
  shutdown.c
)
