target_sources(harness PRIVATE
  beans.c
  entries.c
  pools.c
  tasks.c
)
