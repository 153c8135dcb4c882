target_sources(harness PRIVATE
  extends.c
  idle.c
  overrides.c
  scenario.c
  schema.c
  waivers.c
)
add_subdirectory(import)
add_subdirectory(sections)
add_subdirectory(shape)
