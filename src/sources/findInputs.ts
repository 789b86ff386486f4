import { stat } from 'node:fs/promises';
import path from 'node:path';
import { glob } from 'tinyglobby';
import type { Failure } from '../domain/document';
import { messageOf } from '../domain/errors';
import { compareText } from '../domain/ids';
import { EXTENSIONS, extensionOf, type Format } from './formats';
import { STANDARD_INPUT } from './lines';

export interface InputFile {
  file: string;
  /** Undefined where the name does not tell, as for standard input. */
  format: Format | undefined;
  /** In bytes. 0 for a pipe. */
  size: number;
  isPipe: boolean;
  /** It was found in a folder, not named. */
  isInFolder?: boolean;
}

const TABLE = /^[ct]sv$/;
// A browser saves a page's frames in a folder beside it.
const IGNORED = ['**/node_modules', '**/*_files/**/*.{html,htm}'];
const KNOWN = `.${Object.keys(EXTENSIONS).join(', .')}`;

async function expand(file: string, forced: Format | undefined): Promise<(InputFile | Failure)[]> {
  if (file === STANDARD_INPUT) return [{ file, format: forced, size: 0, isPipe: true }];
  try {
    const stats = await stat(file);
    if (stats.isDirectory()) {
      const pattern = `**/*.{${Object.keys(EXTENSIONS).join()},xml-p*}{,.gz,.bz2}`;
      const found = await glob(pattern, { cwd: file, caseSensitiveMatch: false, ignore: IGNORED });
      if (!found.length) return [{ source: file, error: `the folder holds no file that ends in ${KNOWN}` }];
      const inside = await Promise.all(found.sort(compareText).map((name) => expand(path.join(file, name), forced)));
      return inside.flat().map((input) => ({ ...input, isInFolder: true }));
    }
    const extension = extensionOf(file);
    const format = forced ?? (Object.hasOwn(EXTENSIONS, extension) ? EXTENSIONS[extension] : undefined);
    if (!format && TABLE.test(extension))
      return [{ source: file, error: 'this is a table. Load its rows with: lifepaths import' }];
    if (extension && !format)
      return [{ source: file, error: `.${extension} is not a known format. Use ${KNOWN}, or name one with --format` }];
    return [{ file, format, size: stats.size, isPipe: !stats.isFile() }];
  } catch (error) {
    return [
      {
        source: file,
        error: (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'no such file or folder' : messageOf(error),
      },
    ];
  }
}

/** The files that paths name, folders searched in depth. */
export async function findInputs(paths: string[], format?: Format): Promise<(InputFile | Failure)[]> {
  return (await Promise.all(paths.map((file) => expand(file, format)))).flat();
}
