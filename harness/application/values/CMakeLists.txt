target_sources(harness PRIVATE
  expression.c
  library.c
  literals.c
  names.c
  statements.c
  value.c
)
