# A primary, two replicas and three sentinels. docs/hosts/stores.md explains it. To use it, add to .env:
#   COMPOSE_FILE=docker-compose.yml:deploy/compose.sentinel.yml
#
# Addresses are fixed, because a stopped container's name no longer resolves, and a sentinel that
# waits for DNS cannot watch. QUINCE_REDIS_NET moves them if the range is taken.

# A failover is recorded by rewriting each node's file. So the file is written only once, and no
# role may stand on the command line: a restart would bring it back.
x-node: &node
  image: "${QUINCE_REDIS_IMAGE:-redis:8.10.1-alpine}"
  user: redis
  entrypoint: [sh, -c, 'test -s "$$2" || echo "$$FIRST_CONFIG" > "$$2"; exec "$$@"', sh]
  restart: unless-stopped
  logging:
    driver: json-file
    options:
      max-size: 10m
      max-file: "2"

x-redis: &redis
  <<: *node
  command: [
    redis-server, /data/redis.conf,
    --dir, /data,
    --protected-mode, "no",
    --appendonly, "yes",
    --appendfsync, always,
    --maxmemory, "${QUINCE_REDIS_MAX_MEMORY:-1gb}",
    --maxmemory-policy, noeviction,
    # Play stands still without a replica, so the clocks should not run on.
    --min-replicas-to-write, "1",
    --min-replicas-max-lag, "3",
    # The other replica must attach to a new primary before play can resume.
    --repl-backlog-size, 16mb,
    --repl-diskless-sync-delay, "0",
  ]

x-replica: &replica
  <<: *redis
  environment:
    FIRST_CONFIG: replicaof ${QUINCE_REDIS_NET:-172.29.77}.11 6379

x-sentinel: &sentinel
  <<: *node
  command: [redis-server, /data/sentinel.conf, --sentinel, --protected-mode, "no"]
  environment:
    FIRST_CONFIG: |
      sentinel monitor quince ${QUINCE_REDIS_NET:-172.29.77}.11 6379 2
      sentinel down-after-milliseconds quince 3000
      sentinel failover-timeout quince 5000
  depends_on: [redis, redis-2, redis-3]

x-service: &service
  environment:
    QUINCE_REDIS_URL: "redis+sentinel://\
      ${QUINCE_REDIS_NET:-172.29.77}.21:26379,\
      ${QUINCE_REDIS_NET:-172.29.77}.22:26379,\
      ${QUINCE_REDIS_NET:-172.29.77}.23:26379/quince"
  networks: [default, redis]

services:
  redis:
    <<: *redis
    environment:
      FIRST_CONFIG: "# The first primary."
    networks: {redis: {ipv4_address: "${QUINCE_REDIS_NET:-172.29.77}.11"}}
  redis-2:
    <<: *replica
    volumes: [redis-2-data:/data]
    networks: {redis: {ipv4_address: "${QUINCE_REDIS_NET:-172.29.77}.12"}}
  redis-3:
    <<: *replica
    volumes: [redis-3-data:/data]
    networks: {redis: {ipv4_address: "${QUINCE_REDIS_NET:-172.29.77}.13"}}

  sentinel-1:
    <<: *sentinel
    volumes: [sentinel-1-data:/data]
    networks: {redis: {ipv4_address: "${QUINCE_REDIS_NET:-172.29.77}.21"}}
  sentinel-2:
    <<: *sentinel
    volumes: [sentinel-2-data:/data]
    networks: {redis: {ipv4_address: "${QUINCE_REDIS_NET:-172.29.77}.22"}}
  sentinel-3:
    <<: *sentinel
    volumes: [sentinel-3-data:/data]
    networks: {redis: {ipv4_address: "${QUINCE_REDIS_NET:-172.29.77}.23"}}

  lobby: *service
  scheduler: *service
  solver: *service
  scorer: *service
  archivist: *service
  restore:
    <<: *service
    # It fills the first primary's volume, and the replicas copy that. 999 is the user `redis`.
    command: [sh, -c, "quince restore /backup --data-dir /restored && chown -R 999 /restored/redis"]

networks:
  redis:
    internal: true
    ipam:
      config:
        - subnet: ${QUINCE_REDIS_NET:-172.29.77}.0/24
          ip_range: ${QUINCE_REDIS_NET:-172.29.77}.128/25

volumes:
  redis-2-data:
  redis-3-data:
  sentinel-1-data:
  sentinel-2-data:
  sentinel-3-data:
