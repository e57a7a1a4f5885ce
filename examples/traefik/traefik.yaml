# Clients on 8080, your backend on 3000, and the limiter on 7070. From this folder:
#   npx sluicegate serve --config limits.yaml
#   traefik --configFile traefik.yaml
global:
  checkNewVersion: false
  sendAnonymousUsage: false

# With no forwardedHeaders.trustedIPs here, Traefik drops the X-Forwarded headers that clients send.
entryPoints:
  web:
    address: 127.0.0.1:8080

providers:
  file:
    filename: routes.yaml
