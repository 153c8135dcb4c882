retention:
  enabled: true
spring:
  task:
    scheduling:
      shutdown:
        await-termination: true
        await-termination-period: 20s
