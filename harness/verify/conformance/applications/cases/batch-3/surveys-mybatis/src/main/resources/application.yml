spring:
  task:
    execution:
      shutdown:
        await-termination: true
        await-termination-period: 25s
