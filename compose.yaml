# Rulewarden behind Caddy, which gets and renews the HTTPS certificate: see docs/hosting.md.
#
#   echo DOMAIN=rp.example.org > .env
#   docker compose up --detach --build

# Docker would otherwise keep every line, until the disk is full.
x-logging: &logging
  driver: json-file
  options: { max-size: 10m, max-file: "3" }

services:
  # It publishes no port, so it is reached only through Caddy.
  app:
    build: .
    restart: unless-stopped
    environment:
      RULEWARDEN_PUBLIC_URL: "https://${DOMAIN:?Put your domain name in a file named .env, as in DOMAIN=rp.example.org}"
      RULEWARDEN_TRUST_PROXY: "1"
    volumes:
      - data:/data
    # Requests under way get ten seconds to finish.
    stop_grace_period: 20s
    logging: *logging

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging: *logging

# Named in full, so that they are found again if this folder is renamed.
volumes:
  data:
    name: rulewarden_data
  certificates:
    name: rulewarden_certificates
