target_sources(harness PRIVATE
  clients.c
  databases.c
)
