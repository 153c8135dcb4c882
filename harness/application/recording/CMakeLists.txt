target_sources(harness PRIVATE
  file.c
  life.c
)
