spring:
  task:
    scheduling:
      shutdown:
        await-termination: false
        await-termination-period: 20s
