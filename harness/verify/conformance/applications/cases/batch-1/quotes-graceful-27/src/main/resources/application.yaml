server:
  shutdown: graceful
spring:
  lifecycle:
    timeout-per-shutdown-phase: 20s
