# Start it with `docker compose up -d`. Settings go in `.env`, beside this file: see docs/hosts/hosting.md.
name: quince

x-service: &service
  image: quince:local
  pull_policy: never # The lobby builds it for all of them.
  restart: unless-stopped
  stop_grace_period: 15s
  cap_drop: [ALL]
  environment: &environment
    # Apart from the URL, in which some of a password's characters would mean something else.
    PGPASSWORD: "${QUINCE_POSTGRES_PASSWORD:-quince}"
    QUINCE_ACCESS: "${QUINCE_ACCESS:-}"
    QUINCE_DATABASE_URL: "${QUINCE_DATABASE_URL:-postgresql://quince@postgres:5432/quince}"
    QUINCE_FAMILY_SAFE: "${QUINCE_FAMILY_SAFE:-}"
    QUINCE_LOG_LEVEL: "${QUINCE_LOG_LEVEL:-}"
    QUINCE_PUBLIC_URL: "${QUINCE_PUBLIC_URL:-}"
    QUINCE_RATE_LIMITS: "${QUINCE_RATE_LIMITS:-}"
    QUINCE_REDIS_MAX_MEMORY: "${QUINCE_REDIS_MAX_MEMORY:-}"
    QUINCE_REDIS_REPLICAS: "${QUINCE_REDIS_REPLICAS:-}"
    QUINCE_REDIS_UNSAFE: "${QUINCE_REDIS_UNSAFE:-}"
    QUINCE_REDIS_URL: "${QUINCE_REDIS_URL:-redis://redis:6379/0}"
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
    # No Redis reads the files of a later one, so this may only ever go up.
    image: "${QUINCE_REDIS_IMAGE:-redis:8.10.1-alpine}"
    # Only deploy/compose.sentinel.yml writes redis.conf. Alone, its node would take play that the
    # cluster later overwrites.
    # The default limit is half of the memory that the other containers leave, as Redis forks to
    # rewrite its log. A volume that was filled without our mark may hold more than that. The mark is
    # named *.rdb because the image leaves the owner of a folder with other files as it is.
    entrypoint:
      - sh
      - -c
      - |
        if test -e /data/redis.conf; then
          echo "This Redis is one node of a cluster, and does not start alone. Put" \
            "COMPOSE_FILE=docker-compose.yml:deploy/compose.sentinel.yml in .env." >&2
          exit 1
        fi
        test -e /data/appendonlydir || touch /data/fitted.rdb
        if test -z "$$QUINCE_REDIS_MAX_MEMORY" && test -e /data/fitted.rdb; then
          mb=$$(awk '/^MemTotal/ { print int(($$2 / 1024 - 768) / 2) }' /proc/meminfo)
          set -- "$$@" --maxmemory "$$((mb < 32 ? 32 : mb > 1024 ? 1024 : mb))mb"
        fi
        exec docker-entrypoint.sh "$$@"
      - sh
    command: [
      redis-server,
      --dir, /data,
      --appendonly, "yes",
      --appendfsync, always,
      --maxmemory, "${QUINCE_REDIS_MAX_MEMORY:-1gb}",
      --maxmemory-policy, noeviction,
      --repl-diskless-sync-delay, "0",
    ]
    environment:
      QUINCE_REDIS_MAX_MEMORY: "${QUINCE_REDIS_MAX_MEMORY:-}"
    volumes:
      - redis-data:/data
    restart: unless-stopped
    logging: *logging
    healthcheck:
      <<: *health
      interval: 3s
      test: [CMD, redis-cli, -e, -p, "6379", ping]

  postgres:
    image: postgres:17.11-alpine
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

  # Only ever run by hand, into new volumes: see docs/hosts/operations.md. As root, to write Redis's.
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
