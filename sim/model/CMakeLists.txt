target_sources(sim PRIVATE
  bean.c
  consumer.c
  life.c
  limits.c
  readings.c
  replicas.c
  result.c
  risk.c
  scenario.c
  task.c
)
