import { readFileSync } from 'node:fs';
import { packagePath } from './packagePath';

export const PACKAGE = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as {
  version: string;
  description: string;
};
