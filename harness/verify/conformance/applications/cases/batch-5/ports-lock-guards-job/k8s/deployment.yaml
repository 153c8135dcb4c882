apiVersion: apps/v1
kind: Deployment
metadata:
  name: ports
spec:
  selector:
    matchLabels: {app: ports}
  template:
    metadata:
      labels: {app: ports}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: ports
          image: example/ports:1.0
          command: [java, -jar, /app.jar]
