apiVersion: apps/v1
kind: Deployment
metadata:
  name: grades
spec:
  selector:
    matchLabels: {app: grades}
  template:
    metadata:
      labels: {app: grades}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: grades
          image: example/grades:1.0
          command: [java, -jar, /app.jar]
