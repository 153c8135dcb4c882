target_sources(harness PRIVATE
  annotations.c
  declarations.c
  lexer.c
  parser.c
  sources.c
  tokens.c
  types.c
)
