target_sources(sim PRIVATE
  beans.c
  blueprint.c
  close.c
  consumers.c
  context.c
  phases.c
  plain_beans.c
  pool_beans.c
  releases.c
  routes.c
  rules.c
  setting.c
  simple_beans.c
)
