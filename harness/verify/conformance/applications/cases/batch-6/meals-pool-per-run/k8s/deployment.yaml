apiVersion: apps/v1
kind: Deployment
metadata:
  name: meals
spec:
  selector:
    matchLabels: {app: meals}
  template:
    metadata:
      labels: {app: meals}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: meals
          image: example/meals:1.0
          command: [java, -jar, /app.jar]
