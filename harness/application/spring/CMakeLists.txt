target_sources(harness PRIVATE
  application.c
  beans.c
  conditions.c
  events.c
  factories.c
  instances.c
  wiring.c
)
add_subdirectory(lifetimes)
add_subdirectory(pools)
add_subdirectory(work)
