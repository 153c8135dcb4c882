apiVersion: apps/v1
kind: Deployment
metadata:
  name: claims
spec:
  selector:
    matchLabels: {app: claims}
  template:
    metadata:
      labels: {app: claims}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: claims
          image: example/claims:1.0
          command: [java, -jar, /app.jar]
