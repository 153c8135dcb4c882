target_sources(sim PRIVATE
  census.c
  chains.c
  cycles.c
  episode.c
  load.c
  pace.c
  service.c
)
