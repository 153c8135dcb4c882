apiVersion: apps/v1
kind: Deployment
metadata:
  name: cards
spec:
  selector:
    matchLabels: {app: cards}
  template:
    metadata:
      labels: {app: cards}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: cards
          image: example/cards:1.0
          command: [java, -jar, /app.jar]
