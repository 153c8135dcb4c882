target_sources(sim PRIVATE
  kafka.c
  libraries.c
  tomcat.c
)
