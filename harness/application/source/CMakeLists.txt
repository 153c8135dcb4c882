target_sources(harness PRIVATE
  annotations.c
  code.c
  declarations.c
  expressions.c
  lexer.c
  operands.c
  parser.c
  sources.c
  statements.c
  tokens.c
  types.c
)
