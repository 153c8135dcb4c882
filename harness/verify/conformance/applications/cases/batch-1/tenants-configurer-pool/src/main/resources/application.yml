sync:
  interval: 10m
