retention:
  enabled: false
