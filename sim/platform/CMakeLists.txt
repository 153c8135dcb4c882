target_sources(sim PRIVATE
  platform.c
)
