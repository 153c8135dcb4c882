target_sources(harness PRIVATE
  batch.c
  brokers.c
  cloud_stream.c
  engines.c
  jms.c
  kafka.c
  other.c
  quartz.c
  rabbit.c
  schedulers.c
  shedlock.c
  sqs.c
  stores.c
  threads.c
)
