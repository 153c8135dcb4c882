target_sources(sim PRIVATE
  next.c
  parse.c
  rhythm.c
  seek.c
  wall_time.c
)
