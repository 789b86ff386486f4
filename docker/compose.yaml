name: lifepaths

services:
  neo4j:
    image: neo4j:5.26-community
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?Set NEO4J_PASSWORD to at least 8 characters}
      NEO4J_dbms_usage__report_enabled: 'false'
      NEO4J_client_allow__telemetry: 'false'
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
    build:
      context: ..
      dockerfile: docker/Dockerfile
    init: true
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_PASSWORD: ${NEO4J_PASSWORD}
      LIFEPATHS_TOKEN: ${LIFEPATHS_TOKEN:?Set LIFEPATHS_TOKEN to at least 16 characters}
    ports:
      - 127.0.0.1:4000:4000
    depends_on:
      neo4j:
        condition: service_healthy
    restart: unless-stopped

volumes:
  graph:
