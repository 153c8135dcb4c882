target_sources(sim PRIVATE
  next.c
  parse.c
  quartz.c
  rhythm.c
  seek.c
  wall_time.c
)
