target_sources(harness PRIVATE
  choice.c
  compose.c
  dockerfile.c
  inventory.c
  line_files.c
  manifests.c
  reading.c
  spans.c
  systemd.c
  unit_file.c
  variables.c
)
add_subdirectory(kubernetes)
add_subdirectory(process)
