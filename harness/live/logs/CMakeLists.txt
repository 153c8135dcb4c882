target_sources(harness PRIVATE
  line.c
)
