target_sources(harness PRIVATE
  arena.c
  diagnostic.c
  file.c
  lists.c
  spelling.c
  times.c
)
add_subdirectory(document)
add_subdirectory(zones)
