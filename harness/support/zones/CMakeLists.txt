target_sources(harness PRIVATE
  zone.c
)
