spool:
  drain-timeout: 2s
