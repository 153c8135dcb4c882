spring:
  task:
    execution:
      thread-name-prefix: claims-task-
      pool:
        core-size: 2
        max-size: 50
        queue-capacity: 10000
