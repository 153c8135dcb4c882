target_sources(harness PRIVATE
  application.c
  beans.c
  conditions.c
  factories.c
)
add_subdirectory(pools)
add_subdirectory(work)
