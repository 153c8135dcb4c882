extends: pending-retry.yaml
name: catalogue, the retry kept
description: >-
  Without the customizer, the retry that is due in 60 s keeps the scheduler from terminating, so the
  whole 20 s await is spent on nothing.
beans: null
expect: {exit-within: 20.47s}
variants:
  a grace of just the await: {platform.grace: 20s, expect.exit-code: 137}
