apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
spec:
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: shop}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: shop
          image: shop:1.0
          command: [java, -jar, shop.jar]
          env:
            - {name: SPRING_PROFILES_ACTIVE, value: prod}
          lifecycle:
            preStop:
              sleep: {seconds: 10}
