extends: service.yaml
name: catalogue, a week
description: >-
  Every millisecond of a pod's first week as the stop instant. The process always exits in time, and
  what harm there is lies in the minutes after start-up and in the daily export.
stop: {between: [0, 7d]}
expect:
  exit-within: 20.47s
  tasks:
    "*":
      outcome: [completed, idle]
      tolerate: 0.005%
      because: sixteen tasks share four threads for half a minute after each start
    solr-retry: {outcome: [completed, idle], tolerate: 0.005%, because: the next pod starts its own chain}
    async-call: {outcome: [completed, idle], tolerate: 0.005%, because: it is offered only once}
    fuseki-export:
      outcome: [completed, idle]
      tolerate: 0.1%
      because: each graph is published whole, so a cut export does no harm
