target_sources(harness PRIVATE
  embedded.c
  others.c
)
