target_sources(harness PRIVATE
  libraries.c
  search.c
  strangers.c
  unseen.c
)
