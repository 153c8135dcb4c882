target_sources(harness PRIVATE
  buildpack_hosts.c
  choice.c
  ecs.c
  inventory.c
  manifests.c
)
add_subdirectory(common)
add_subdirectory(compose)
add_subdirectory(images)
add_subdirectory(kubernetes)
add_subdirectory(process)
add_subdirectory(render)
add_subdirectory(systemd)
