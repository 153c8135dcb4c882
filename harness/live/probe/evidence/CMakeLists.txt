target_sources(harness PRIVATE
  evidence.c
  lines.c
  messages.c
  patterns.c
  result.c
)
