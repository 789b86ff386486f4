import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { LifepathsError } from '../../domain/errors';

const SUPPORTED = [17, 21];

/** The first Java, in `JAVA_HOME` or on the path, that Neo4j 5.26 runs on. */
export function findJava(): string {
  const { JAVA_HOME } = process.env;
  const others: string[] = [];
  for (const java of JAVA_HOME ? [path.join(JAVA_HOME, 'bin', 'java'), 'java'] : ['java']) {
    const { stderr, error } = spawnSync(java, ['-version'], { encoding: 'utf8' });
    const major = error ? undefined : /version "(?:1\.)?(\d+)/.exec(stderr)?.[1];
    if (SUPPORTED.includes(Number(major))) return java;
    if (major) others.push(`${java} is version ${major}`);
  }
  throw new LifepathsError(
    'JAVA_UNUSABLE',
    `Neo4j needs Java ${SUPPORTED.join(' or ')}, but ${others.join(' and ') || 'no Java was found'}. ` +
      'Install it (apt install openjdk-17-jre-headless, brew install --cask temurin@21, or https://adoptium.net) ' +
      'and point JAVA_HOME at it, or set NEO4J_URI to use another Neo4j.',
  );
}
