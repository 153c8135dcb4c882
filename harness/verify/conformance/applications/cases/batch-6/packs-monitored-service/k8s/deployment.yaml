apiVersion: apps/v1
kind: Deployment
metadata:
  name: packs
spec:
  selector:
    matchLabels: {app: packs}
  template:
    metadata:
      labels: {app: packs}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: packs
          image: example/packs:1.0
          command: [java, -jar, /app.jar]
