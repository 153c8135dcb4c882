target_sources(harness PRIVATE
  faketime.c
  family.c
  keeper.c
)
