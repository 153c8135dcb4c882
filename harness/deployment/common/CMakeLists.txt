target_sources(harness PRIVATE
  env_files.c
  line_files.c
  neighbours.c
  reading.c
  spans.c
  variables.c
)
