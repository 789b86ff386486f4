import { readdirSync } from 'node:fs';
import path from 'node:path';
import { digest } from '../../domain/ids';
import { cachedJars, download, fetchWithMaven, verify } from './fetchJars';

const MAVEN_CENTRAL = 'https://repo.maven.apache.org/maven2';

/** The checksum of each jar, by its Maven coordinates. These are the newest for Neo4j 5 on Maven Central. */
const EXTRAS = {
  browser: {
    'org.neo4j.client:neo4j-browser:5.24.0': '064b3291c4236002c9ea04c89592ebebc80fe1f790eda36642599c9a1ee80bb8',
  },
  apoc: {
    'org.neo4j.procedure:apoc-core:5.26.19': '63b942deda37996932bbada7a4ed1c163c9f82bca35696c569ef33d3eaa3bde4',
    'org.neo4j.procedure:apoc-common:5.26.19': 'b1ea58a4cf9509181fdb0130151f9b84be4169250b6fd91b998f9d0534e64096',
    'com.jayway.jsonpath:json-path:2.9.0': '11a9ee6f88bb31f1450108d1cf6441377dec84aca075eb6bb2343be157575bea',
    'net.minidev:json-smart:2.5.2': '4fbdedb0105cedc7f766b95c297d2e88fb6a560da48f3bbaa0cc538ea8b7bf71',
    'net.minidev:accessors-smart:2.5.2': '9b8a7bc43861d6156c021166d941fb7dddbe4463e2fa5ee88077e4b01452a836',
  },
};

export type Extra = keyof typeof EXTRAS;
export const EXTRA_NAMES = Object.keys(EXTRAS) as Extra[];

async function fetchJar(folder: string, coordinates: string, sha256: string): Promise<void> {
  const [group, artifact, version] = coordinates.split(':') as [string, string, string];
  const name = `${artifact}-${version}.jar`;
  const file = path.join(folder, 'lib', name);
  // Maven knows the user's mirrors and proxies.
  if (!(await fetchWithMaven(folder, name, ['dependency:copy', `-Dartifact=${coordinates}`]))) {
    const url = [MAVEN_CENTRAL, ...group.split('.'), artifact, version, name].join('/');
    await download(url, file, 'The database is as it was.');
  }
  await verify(file, sha256, name);
}

/** The folder of an extra's jars in the cache, fetched on first use. */
export function extraJars(extra: Extra, cache: string, notify: (message: string) => void): Promise<string> {
  return cachedJars(cache, `${extra}-${digest(EXTRAS[extra])}`, async (folder) => {
    notify(`Fetching ${extra} from Maven Central into ${cache}`);
    for (const [coordinates, sha256] of Object.entries(EXTRAS[extra])) await fetchJar(folder, coordinates, sha256);
  });
}

/** Neo4j's jars, and those of the extras, which are each in their own folder of `home`. */
export function classPath(jars: string, home: string, extras: Extra[]): string {
  // Neo4j's offline importer brings a part of Hadoop. APOC takes it for the whole, and then fails to open any URL.
  const own = extras.includes('apoc') ? readdirSync(jars).filter((jar) => !jar.startsWith('hadoop-')) : ['*'];
  const entries = [...own.map((jar) => path.join(jars, jar)), ...extras.map((extra) => path.join(home, extra, '*'))];
  return entries.join(path.delimiter);
}
