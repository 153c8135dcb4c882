target_sources(sim PRIVATE
  limits.c
  result.c
  scenario.c
  setting.c
)
