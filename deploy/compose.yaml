# Two workers on PostgreSQL. Put the tokens, ASKWISE_ENCRYPTION_KEY and POSTGRES_PASSWORD (letters
# and digits) in deploy/.env, then run: docker compose -f deploy/compose.yaml up -d
services:
  askwise:
    build: ..
    env_file: .env
    environment:
      ASKWISE_DATABASE_URL: postgresql://askwise:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/askwise
      ASKWISE_ENCRYPTION_KEY: ${ASKWISE_ENCRYPTION_KEY:?set it in deploy/.env}
      ASKWISE_LISTEN_HOST: 0.0.0.0
    # For Slack over HTTP and Telegram's webhook. Each worker takes one of these ports: point your
    # HTTPS proxy at both.
    ports:
      - 127.0.0.1:3000-3001:3000
    volumes:
      - models:/data
    deploy:
      replicas: 2
    depends_on:
      postgres:
        condition: service_healthy
    stop_grace_period: 20s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: askwise
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "askwise"]
      interval: 5s
    restart: unless-stopped

volumes:
  database:
  models:
