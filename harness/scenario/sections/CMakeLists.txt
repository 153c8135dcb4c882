target_sources(harness PRIVATE
  annotations.c
  bean_keys.c
  beans.c
  body.c
  consumer_bounds.c
  consumer_properties.c
  consumers.c
  expect.c
  locks.c
  model.c
  platform.c
  reader.c
  replicas.c
  sources.c
  spring.c
  tasks.c
)
