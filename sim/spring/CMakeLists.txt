target_sources(sim PRIVATE
  beans.c
  blueprint.c
  close.c
  consumers.c
  context.c
  creation.c
  own_code.c
  phases.c
  plain_beans.c
  pool_beans.c
  releases.c
  routes.c
  rules.c
  setting.c
  simple_beans.c
)
