target_sources(harness PRIVATE
  class_path.c
  foundations.c
  table.c
)
add_subdirectory(resources)
add_subdirectory(servers)
add_subdirectory(work)
