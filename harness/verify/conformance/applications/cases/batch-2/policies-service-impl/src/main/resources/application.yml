pool:
  await-seconds: 20
