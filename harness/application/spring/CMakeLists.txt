target_sources(harness PRIVATE
  application.c
  beans.c
  conditions.c
  events.c
  factories.c
  instances.c
  order.c
  resources.c
  strays.c
  wiring.c
)
add_subdirectory(pools)
add_subdirectory(work)
