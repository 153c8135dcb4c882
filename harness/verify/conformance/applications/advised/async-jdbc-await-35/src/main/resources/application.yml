spring:
  application:
    name: async-jdbc-await-35
  task:
    execution:
      shutdown:
        await-termination: false
        await-termination-period: 10s
