apiVersion: apps/v1
kind: Deployment
metadata:
  name: roles
spec:
  selector:
    matchLabels: {app: roles}
  template:
    metadata:
      labels: {app: roles}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: roles
          image: example/roles:1.0
          command: [java, -jar, /app.jar]
