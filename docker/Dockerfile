FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
# dist/onnxruntime stands in for onnxruntime-node, which this image has.
RUN npm run build && npm prune --omit=dev --ignore-scripts && rm -r dist/onnxruntime

FROM node:22-bookworm-slim
ENV NODE_ENV=production
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json schema.graphql LICENSE NOTICE.md ./
COPY cypher cypher
COPY models models
COPY examples examples
RUN ln -s /app/dist/cli/main.js /usr/local/bin/lifepaths
USER node
EXPOSE 4000
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4000/health').then((reply) => process.exit(reply.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["lifepaths"]
CMD ["serve", "--host", "0.0.0.0"]
