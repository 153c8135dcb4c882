target_sources(sim PRIVATE
  jetty.c
  jms.c
  kafka.c
  libraries.c
  other.c
  quartz.c
  reactor_netty.c
  resources.c
  servers.c
  tomcat.c
  undertow.c
  unmanaged_threads.c
)
