loyalty:
  pool:
    size: 3
    await: 20s
