# QUOTIDIAN_ADMIN_PASSWORD=... docker compose up --build
name: quotidian

services:
  quotidian:
    build: .
    image: quotidian:1.0.0
    ports:
      - 127.0.0.1:8080:8080
    environment:
      QUOTIDIAN_STORE: mongodb
      QUOTIDIAN_ADMIN_PASSWORD: ${QUOTIDIAN_ADMIN_PASSWORD:?choose a password for the user admin}
      QUARKUS_MONGODB_CONNECTION_STRING: mongodb://mongodb:27017
      QUARKUS_REDIS_HOSTS: redis://redis:6379
    # No health conditions: Quotidian starts without them and turns ready once MongoDB answers.
    depends_on: [mongodb, redis]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    stop_grace_period: 15s
    restart: unless-stopped

  mongodb:
    image: mongo:8.0
    volumes:
      - mongodb:/data/db
    restart: unless-stopped

  redis:
    image: redis:8
    # No disk: lost filters refill from the ledger.
    command: [redis-server, --save, "", --maxmemory, 256mb]
    restart: unless-stopped

volumes:
  mongodb:
