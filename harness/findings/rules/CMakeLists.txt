target_sources(harness PRIVATE
  finding.c
)
