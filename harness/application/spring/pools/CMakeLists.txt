target_sources(harness PRIVATE
  building.c
  choice.c
  configurers.c
  customizers.c
  fields.c
  finding.c
  pool.c
  setters.c
  stops.c
)
