import { writeFileSync } from 'node:fs';
import { packagePath } from '../src/packagePath';
import { perspective } from './bloom/perspective';

writeFileSync(packagePath('cypher/bloom/perspective.json'), `${JSON.stringify(perspective(), null, 2)}\n`);
