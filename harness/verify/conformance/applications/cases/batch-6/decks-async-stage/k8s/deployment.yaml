apiVersion: apps/v1
kind: Deployment
metadata:
  name: decks
spec:
  selector:
    matchLabels: {app: decks}
  template:
    metadata:
      labels: {app: decks}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: decks
          image: example/decks:1.0
          command: [java, -jar, /app.jar]
