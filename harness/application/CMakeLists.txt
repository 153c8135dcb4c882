target_sources(harness PRIVATE
  datum.c
  folding.c
  inventory.c
)
add_subdirectory(config)
add_subdirectory(deployments)
add_subdirectory(entries)
add_subdirectory(facts)
add_subdirectory(launcher)
add_subdirectory(measured)
add_subdirectory(project)
add_subdirectory(recording)
add_subdirectory(source)
add_subdirectory(spring)
add_subdirectory(unseen)
add_subdirectory(values)
