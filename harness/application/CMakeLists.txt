target_sources(harness PRIVATE
  compare.c
  datum.c
  import.c
  inventory.c
  lists.c
  notes.c
  survey.c
)
add_subdirectory(config)
add_subdirectory(measured)
add_subdirectory(project)
add_subdirectory(scenario)
add_subdirectory(source)
add_subdirectory(spring)
add_subdirectory(values)
