target_sources(harness PRIVATE
  advice.c
  consumer.c
  java.c
  pool_in_code.c
  properties.c
  scheduler.c
  snippet.c
)
