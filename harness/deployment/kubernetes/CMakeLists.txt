target_sources(harness PRIVATE
  environment.c
  objects.c
  pod.c
)
