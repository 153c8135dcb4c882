target_sources(sim PRIVATE
  next.c
  parse.c
  seek.c
  wall_time.c
)
