# Run it with --read-only: see docs/deployment.md.
FROM node:24-slim AS build
WORKDIR /source
COPY . .
# Packing builds, and takes just the files that the package lists.
RUN npm ci --ignore-scripts && npm pack --silent && tar -xzf chartjury-*.tgz

FROM node:24-slim
COPY --from=build /source/package /opt/chartjury
# The configuration is mounted here. Root owns this folder and the program, so the server can change neither.
WORKDIR /etc/chartjury
USER node
EXPOSE 4400
HEALTHCHECK --interval=30s --timeout=5s --start-period=15s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4400/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "/opt/chartjury/dist/chartjury.js"]
CMD ["serve", "--host", "0.0.0.0"]
