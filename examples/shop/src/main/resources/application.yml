spring:
  task:
    scheduling:
      pool:
        size: 2
      shutdown:
        await-termination: true
        await-termination-period: 25s
invoices:
  cron: 0 0 * * * *
