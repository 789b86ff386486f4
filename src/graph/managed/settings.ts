import type { Memory } from './memory';

export const LOOPBACK = '127.0.0.1';

export interface Ports {
  port: number;
  /** Only while Neo4j Browser is enabled. */
  httpPort?: number;
}

/** Only the Browser's files are served. Left to itself it calls other hosts for news, guides and error reports. */
function browserSettings(port: number, httpPort: number): string {
  const policy = [
    "default-src 'self' data: blob:",
    "script-src 'self' 'unsafe-eval' blob:",
    "style-src 'self' 'unsafe-inline'",
    `connect-src 'self' ws://${LOOPBACK}:${port} http://${LOOPBACK}:${port}`,
    "frame-ancestors 'none'",
  ];
  return `server.http.listen_address=${LOOPBACK}:${httpPort}
server.http.advertised_address=${LOOPBACK}:${httpPort}
server.http_enabled_modules=BROWSER
dbms.security.http_static_content_security_policy_header=${policy.join('; ')}
dbms.security.http_access_control_allow_origin=http://${LOOPBACK}:${httpPort}
`;
}

/** No more of APOC than a SPARQL query needs. Its access to files stays off. */
const APOC_SETTINGS = `server.directories.plugins=extras/apoc
dbms.security.procedures.allowlist=apoc.load.json,apoc.load.jsonParams,apoc.text.urlencode
`;

export function settings({ port, httpPort }: Ports, hasApoc: boolean, { pageCache }: Memory): string {
  return `# Written at each start.
server.default_listen_address=${LOOPBACK}
server.bolt.listen_address=${LOOPBACK}:${port}
server.bolt.advertised_address=${LOOPBACK}:${port}
server.http.enabled=${httpPort !== undefined}
server.https.enabled=false
server.bolt.telemetry.enabled=false
client.allow_telemetry=false
dbms.usage_report.enabled=false
dbms.security.auth_enabled=true
server.directories.import=import
server.memory.pagecache.size=${pageCache}m
db.tx_log.preallocate=false
db.tx_log.rotation.retention_policy=keep_none
${httpPort ? browserSettings(port, httpPort) : ''}${hasApoc ? APOC_SETTINGS : ''}`;
}
