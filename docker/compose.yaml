name: lifepaths

x-lifepaths: &lifepaths
  build:
    context: ..
    dockerfile: docker/Dockerfile
  init: true
  restart: unless-stopped

x-connections: &connections
  NEO4J_URI: bolt://neo4j:7687
  NEO4J_PASSWORD: ${NEO4J_PASSWORD}
  LIFEPATHS_QUEUE_PASSWORD: &queue-password ${LIFEPATHS_QUEUE_PASSWORD:-${NEO4J_PASSWORD}}

services:
  neo4j:
    image: neo4j:5.26-community
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?Set NEO4J_PASSWORD to at least 8 characters}
      NEO4J_dbms_usage__report_enabled: 'false'
      NEO4J_client_allow__telemetry: 'false'
      NEO4J_server_memory_heap_max__size: ${LIFEPATHS_NEO4J_HEAP:-2g}
      NEO4J_server_memory_pagecache_size: ${LIFEPATHS_NEO4J_PAGE_CACHE:-2g}
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - graph:/data
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:7474']
      interval: 5s
      retries: 40
    restart: unless-stopped

  lifepaths:
    <<: *lifepaths
    environment:
      <<: *connections
      LIFEPATHS_TOKEN: ${LIFEPATHS_TOKEN:?Set LIFEPATHS_TOKEN to at least 16 characters}
    ports:
      - 127.0.0.1:4000:4000
    depends_on:
      neo4j:
        condition: service_healthy

  queue:
    profiles: [queue]
    image: valkey/valkey:8-alpine
    command: [valkey-server, --maxmemory-policy, noeviction, --appendonly, 'yes', --requirepass, *queue-password]
    environment:
      REDISCLI_AUTH: *queue-password
    volumes:
      - queue:/data
    healthcheck:
      test: [CMD-SHELL, valkey-cli ping | grep -q PONG]
      interval: 2s
      retries: 30
    restart: unless-stopped

  worker:
    <<: *lifepaths
    profiles: [queue]
    command: [worker, --queue, 'redis://queue:6379']
    environment: *connections
    # The image's check is for `serve`.
    healthcheck:
      disable: true
    # Time to finish the shards in hand.
    stop_grace_period: 2m
    depends_on:
      neo4j:
        condition: service_healthy
      queue:
        condition: service_healthy

volumes:
  graph:
  queue:
