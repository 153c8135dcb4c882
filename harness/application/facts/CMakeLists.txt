target_sources(harness PRIVATE
  facts.c
)
