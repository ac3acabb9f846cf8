# Put DOMAIN and POSTGRES_PASSWORD in a file called .env beside this one. See docs/hosting.md.
name: fablekeep

x-fablekeep: &fablekeep
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  init: true
  volumes: [data:/data]
  environment:
    DATABASE_URL: postgres://fablekeep:${POSTGRES_PASSWORD:?}@postgres/fablekeep
    REDIS_URL: redis://redis:6379/0
    FABLEKEEP_URL: https://${DOMAIN:?}
    FABLEKEEP_LOG: json
    FABLEKEEP_OPEN_SIGNUP: ${FABLEKEEP_OPEN_SIGNUP:-0}
    # Only Caddy can reach the web processes, and it replaces any X-Forwarded-For that it is sent.
    FABLEKEEP_PROXIES: "*"
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  web:
    <<: *fablekeep
    command: [serve, --workers, "${WEB_PROCESSES:-2}"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      start_period: 2m

  jobs:
    <<: *fablekeep
    command: [worker, --queue, jobs]

  transfers:
    <<: *fablekeep
    command: [worker, --queue, transfers, --concurrency, "1"]

  beat:
    <<: *fablekeep
    command: [beat]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: fablekeep
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=fablekeep]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    # Nothing that matters is kept only here.
    command: [redis-server, --save, ""]

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN: ${DOMAIN:?}
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, caddy:/data]

volumes:
  data:
  postgres:
  caddy:
