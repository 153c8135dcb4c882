target_sources(harness PRIVATE
  libraries.c
  other_sources.c
  search.c
  strangers.c
  unseen.c
)
