target_sources(harness PRIVATE
  differences.c
  live.c
  prediction.c
  saved_log.c
)
add_subdirectory(evidence)
add_subdirectory(process)
add_subdirectory(witness)
