apiVersion: apps/v1
kind: Deployment
metadata:
  name: pages
spec:
  selector:
    matchLabels: {app: pages}
  template:
    metadata:
      labels: {app: pages}
    spec:
      terminationGracePeriodSeconds: 10
      containers:
        - name: pages
          image: example/pages:1.0
          command: [java, -jar, /app.jar]
