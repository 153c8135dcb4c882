apiVersion: apps/v1
kind: Deployment
metadata:
  name: feeds
spec:
  selector:
    matchLabels: {app: feeds}
  template:
    metadata:
      labels: {app: feeds}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: feeds
          image: example/feeds:1.0
          command: [java, -jar, /app.jar]
