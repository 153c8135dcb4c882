apiVersion: apps/v1
kind: Deployment
metadata:
  name: texts
spec:
  selector:
    matchLabels: {app: texts}
  template:
    metadata:
      labels: {app: texts}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: texts
          image: example/texts:1.0
          command: [java, -jar, /app.jar]
