target_sources(harness PRIVATE
  choice.c
  companions.c
  files.c
  names.c
  offers.c
  ranking.c
  templates.c
)
