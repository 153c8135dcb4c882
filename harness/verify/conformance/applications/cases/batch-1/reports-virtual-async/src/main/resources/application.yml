spring.threads.virtual.enabled: true
spring.main.keep-alive: true
