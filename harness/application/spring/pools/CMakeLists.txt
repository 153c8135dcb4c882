target_sources(harness PRIVATE
  building.c
  choice.c
  customizers.c
  fields.c
  finding.c
  pool.c
  setters.c
  stops.c
  uses.c
)
