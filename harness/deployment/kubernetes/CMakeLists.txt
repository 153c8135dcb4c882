target_sources(harness PRIVATE
  environment.c
  nais.c
  objects.c
  pod.c
  surroundings.c
)
