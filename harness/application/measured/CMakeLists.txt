target_sources(harness PRIVATE
  actuator.c
  durations.c
  log.c
  replies.c
  scrape.c
)
