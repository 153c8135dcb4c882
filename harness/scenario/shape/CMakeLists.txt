target_sources(harness PRIVATE
  check.c
  merge.c
  scalar.c
  schema.c
  shape.c
)
