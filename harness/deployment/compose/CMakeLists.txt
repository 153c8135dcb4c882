target_sources(harness PRIVATE
  merge.c
  service.c
  volumes.c
)
