target_sources(harness PRIVATE
  fates.c
  pairing.c
  timeline.c
  witness.c
)
