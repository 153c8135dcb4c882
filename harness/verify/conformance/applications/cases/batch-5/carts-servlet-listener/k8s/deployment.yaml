apiVersion: apps/v1
kind: Deployment
metadata:
  name: carts
spec:
  selector:
    matchLabels: {app: carts}
  template:
    metadata:
      labels: {app: carts}
    spec:
      terminationGracePeriodSeconds: 5
      containers:
        - name: carts
          image: example/carts:1.0
          command: [java, -jar, /app.jar]
