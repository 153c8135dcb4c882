target_sources(harness PRIVATE
  branches.c
  calls.c
  construction.c
  expression.c
  fields.c
  foreign.c
  functions.c
  library.c
  literals.c
  loops.c
  machine.c
  names.c
  objects.c
  operators.c
  supplied.c
  value.c
)
