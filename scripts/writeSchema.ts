import { writeFileSync } from 'node:fs';
import { printSchema } from 'graphql';
import { packagePath } from '../src/packagePath';
import { createSchema } from '../src/server/schema';

writeFileSync(packagePath('schema.graphql'), `${printSchema(createSchema())}\n`);
