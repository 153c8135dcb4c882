target_sources(sim PRIVATE
  kafka.c
  libraries.c
  resources.c
  tomcat.c
  unmanaged_threads.c
)
