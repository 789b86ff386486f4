import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { cachedJars, download, fetchWithMaven, verify } from './fetchJars';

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

/** Fills `folder`/lib from Maven Central, or without Maven from the archive. */
async function fetchNeo4j(folder: string, { url, sha256 }: Archive): Promise<void> {
  await writeFile(path.join(folder, 'pom.xml'), POM);
  if (await fetchWithMaven(folder, 'Neo4j', ['dependency:copy-dependencies', '-DincludeScope=runtime'])) return;
  const file = path.join(folder, 'neo4j.tar.gz');
  await download(url, file, 'Try again, install Maven, or set NEO4J_URI.');
  await verify(file, sha256, url);
  const { extract } = await import('tar');
  await extract({ file, cwd: folder, strip: 1, filter: (entry) => entry.split('/')[1] === 'lib' });
}

/** The folder of Neo4j's jars in the cache, fetched on first use. They are GPL-3, so they are never bundled. */
export function neo4jJars(
  cache: string,
  notify: (message: string) => void,
  archive = OFFICIAL_ARCHIVE,
): Promise<string> {
  return cachedJars(cache, `neo4j-${NEO4J_VERSION}`, (folder) => {
    notify(`Fetching Neo4j ${NEO4J_VERSION} Community (about 130 MB, once) into ${cache}`);
    return fetchNeo4j(folder, archive);
  });
}
