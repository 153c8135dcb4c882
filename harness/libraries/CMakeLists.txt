target_sources(harness PRIVATE
  calls.c
  class_path.c
  container.c
  customizers.c
  foundations.c
  pools.c
  table.c
)
add_subdirectory(resources)
add_subdirectory(servers)
add_subdirectory(work)
