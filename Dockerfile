# The image that compose.yaml runs: see docs/hosting.md.

# The full image has a compiler, in case the SQLite driver cannot be downloaded ready-made.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . /app
# Installing also builds. The server's user must be able to read it all, whatever the clone's modes.
RUN npm ci --no-audit --no-fund \
 && npm prune --omit=dev --ignore-scripts --no-audit --no-fund \
 && chmod -R a+rX /app

FROM node:24-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/dist/scripts/cli.js /usr/local/bin/rulewarden \
 && install -d -o node -m 700 /data
ENV NODE_ENV=production \
    RULEWARDEN_DB=/data/rulewarden.db \
    RULEWARDEN_RULES=/data/schema \
    RULEWARDEN_HOST=0.0.0.0 \
    RULEWARDEN_PORT=3000
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s --timeout=15s \
  CMD node -e "fetch('http://127.0.0.1:$RULEWARDEN_PORT/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"
# The first start gives the community its own copy of the rules, which a newer image leaves alone.
CMD ["sh", "-c", "(test -d schema || rulewarden init >/dev/null) && exec rulewarden serve"]
