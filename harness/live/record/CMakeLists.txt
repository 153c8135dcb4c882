target_sources(harness PRIVATE
  attach.c
  life.c
)
