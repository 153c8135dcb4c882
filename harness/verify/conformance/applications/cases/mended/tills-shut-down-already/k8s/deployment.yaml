apiVersion: apps/v1
kind: Deployment
metadata:
  name: tills
spec:
  selector:
    matchLabels: {app: tills}
  template:
    metadata:
      labels: {app: tills}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: tills
          image: example/tills:1.0
          command: [java, -jar, /app.jar]
