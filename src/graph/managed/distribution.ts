import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { LifepathsError, messageOf } from '../../domain/errors';
import { withLock } from './withLock';

const NEO4J_VERSION = '5.26.30';

export interface Archive {
  url: string;
  sha256: string;
}

const OFFICIAL_ARCHIVE: Archive = {
  url: `https://dist.neo4j.org/neo4j-community-${NEO4J_VERSION}-unix.tar.gz`,
  sha256: 'f22934e3f7c1ddae743d91243f38aa492f007471c6a2bdbdc882fe2b3e1e4bdd',
};

const POM = `<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>lifepaths</groupId>
  <artifactId>managed-neo4j</artifactId>
  <version>1</version>
  <dependencies>
    <dependency><groupId>org.neo4j</groupId><artifactId>neo4j</artifactId><version>${NEO4J_VERSION}</version></dependency>
  </dependencies>
</project>
`;

/** Fills `folder`/lib from Maven Central. False if Maven is not installed. */
async function fetchWithMaven(folder: string): Promise<boolean> {
  await writeFile(path.join(folder, 'pom.xml'), POM);
  const goal = ['-B', '-q', 'dependency:copy-dependencies', '-DincludeScope=runtime', '-DoutputDirectory=lib'];
  try {
    await promisify(execFile)('mvn', goal, { cwd: folder });
    return true;
  } catch (error) {
    const { code, stdout } = error as { code?: unknown; stdout?: string };
    if (code === 'ENOENT') return false;
    throw new LifepathsError(
      'DOWNLOAD_FAILED',
      `Maven could not fetch Neo4j: ${/\[ERROR\].*/.exec(stdout ?? '')?.[0] ?? messageOf(error)}`,
    );
  }
}

/** Fills `folder`/lib from the archive, once its checksum is right. */
async function fetchArchive(folder: string, { url, sha256 }: Archive): Promise<void> {
  const file = path.join(folder, 'neo4j.tar.gz');
  try {
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    await writeFile(file, response.body);
  } catch (error) {
    throw new LifepathsError(
      'DOWNLOAD_FAILED',
      `Could not download ${url} (${messageOf(error)}). Try again, install Maven, or set NEO4J_URI.`,
    );
  }
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  if (hash.digest('hex') !== sha256)
    throw new LifepathsError('DOWNLOAD_FAILED', `${url} has the wrong checksum, so it was not used.`);
  const { extract } = await import('tar');
  await extract({ file, cwd: folder, strip: 1, filter: (entry) => entry.split('/')[1] === 'lib' });
}

/** The folder of Neo4j's jars in the cache, fetched on first use. They are GPL-3, so they are never bundled. */
export async function neo4jJars(
  cache: string,
  notify: (message: string) => void,
  archive = OFFICIAL_ARCHIVE,
): Promise<string> {
  const jars = path.join(cache, `neo4j-${NEO4J_VERSION}`);
  if (existsSync(jars)) return jars;
  await mkdir(cache, { recursive: true });
  return withLock(cache, async () => {
    if (existsSync(jars)) return jars;
    notify(`Fetching Neo4j ${NEO4J_VERSION} Community (about 130 MB, once) into ${cache}`);
    const partial = `${jars}.partial`;
    const clear = (): Promise<void> => rm(partial, { recursive: true, force: true });
    await clear();
    await mkdir(partial);
    try {
      if (!(await fetchWithMaven(partial))) await fetchArchive(partial, archive);
      await rename(path.join(partial, 'lib'), jars);
      return jars;
    } finally {
      await clear();
    }
  });
}
