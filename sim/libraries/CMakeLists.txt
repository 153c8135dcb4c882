target_sources(sim PRIVATE
  cloud_stream.c
  jetty.c
  jms.c
  kafka.c
  libraries.c
  other.c
  quartz.c
  rabbit.c
  reactor_netty.c
  resources.c
  servers.c
  sqs.c
  tomcat.c
  undertow.c
  unmanaged_threads.c
)
