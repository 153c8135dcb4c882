target_sources(harness PRIVATE
  building.c
  choice.c
  configurers.c
  customizers.c
  fields.c
  finding.c
  pool.c
  setters.c
  state_tests.c
  stops.c
)
