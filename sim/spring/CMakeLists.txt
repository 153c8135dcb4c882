target_sources(sim PRIVATE
  beans.c
  close.c
  context.c
  phases.c
  releases.c
  rules.c
  web.c
)
