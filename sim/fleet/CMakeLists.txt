target_sources(sim PRIVATE
  firings.c
  fleet.c
  report.c
  rollout.c
  row.c
  settle.c
  table.c
)
