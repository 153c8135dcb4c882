apiVersion: apps/v1
kind: Deployment
metadata:
  name: votes
spec:
  selector:
    matchLabels: {app: votes}
  template:
    metadata:
      labels: {app: votes}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: votes
          image: example/votes:1.0
          command: [java, -jar, /app.jar]
