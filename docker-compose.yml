# Start it with `docker compose up -d`. docs/hosting.md explains the settings.
name: quince

x-service: &service
  image: quince:local
  pull_policy: never # The lobby builds it for all of them.
  restart: unless-stopped
  stop_grace_period: 15s
  cap_drop: [ALL]
  environment: &environment
    QUINCE_REDIS_URL: redis://redis:6379/0
    QUINCE_DATABASE_URL: "postgresql://quince:${QUINCE_POSTGRES_PASSWORD:-quince}@postgres:5432/quince"
    QUINCE_FAMILY_SAFE: "${QUINCE_FAMILY_SAFE:-off}"
    QUINCE_LOG_LEVEL: ${QUINCE_LOG_LEVEL:-info}
    QUINCE_RATE_LIMITS: "${QUINCE_RATE_LIMITS:-on}"
    QUINCE_TRUSTED_PROXIES: "${QUINCE_TRUSTED_PROXIES:-}"
  depends_on:
    redis:
      condition: service_healthy
  logging: &logging
    driver: json-file
    options:
      max-size: 10m
      max-file: "2"

x-health: &health
  interval: 15s
  timeout: 10s
  retries: 3
  start_period: 90s

services:
  redis:
    image: redis:8-alpine
    command: [
      redis-server,
      --dir, /data,
      --appendonly, "yes",
      --appendfsync, always,
      --maxmemory, "${QUINCE_REDIS_MAX_MEMORY:-1gb}",
      --maxmemory-policy, noeviction,
      --repl-diskless-sync-delay, "0",
    ]
    volumes:
      - redis-data:/data
    restart: unless-stopped
    logging: *logging
    healthcheck:
      <<: *health
      interval: 3s
      test: [CMD, redis-cli, -e, -p, "6379", ping]

  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: quince
      POSTGRES_PASSWORD: "${QUINCE_POSTGRES_PASSWORD:-quince}"
    volumes:
      - postgres-data:/var/lib/postgresql/data
    restart: unless-stopped
    logging: *logging
    healthcheck:
      <<: *health
      interval: 3s
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, quince]

  lobby:
    <<: *service
    build: .
    pull_policy: build
    command: [quince, lobby, --host, 0.0.0.0, --port, "8000"]
    ports:
      - "${QUINCE_PUBLISH:-127.0.0.1:8000}:8000"
    healthcheck:
      <<: *health
      test: [CMD, quince, health, lobby, --port, "8000"]

  scheduler:
    <<: *service
    command: [quince, scheduler]
    healthcheck:
      <<: *health
      test: [CMD, quince, health, scheduler]

  solver:
    <<: *service
    command: [quince, solver]
    healthcheck:
      <<: *health
      test: [CMD, quince, health, solver]

  scorer:
    <<: *service
    command: [quince, scorer]
    healthcheck:
      <<: *health
      test: [CMD, quince, health, scorer]

  archivist:
    <<: *service
    command: [quince, archivist]
    healthcheck:
      <<: *health
      test: [CMD, quince, health, archivist]

  # Only ever run by hand, into empty volumes: see docs/operations.md. As root, to write Redis's.
  restore:
    profiles: [restore]
    image: quince:local
    pull_policy: never
    user: root
    command: [quince, restore, /backup, --data-dir, /restored]
    environment: *environment
    volumes:
      - redis-data:/restored/redis
    depends_on:
      postgres:
        condition: service_healthy

volumes:
  postgres-data:
  redis-data:
