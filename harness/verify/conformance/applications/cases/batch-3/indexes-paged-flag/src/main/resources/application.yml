spring.task.scheduling.shutdown:
  await-termination: true
  await-termination-period: 10s
