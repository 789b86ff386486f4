import path from 'node:path';
import { isFailure, type Failure, type SourceDocument } from '../domain/document';
import { cypher } from '../graph/cypherFiles';
import type { Graph } from '../graph/graph';

/**
 * A line with no id or title is known only by its number. When its file gets shorter, the stored
 * lines past the end would stay as second copies of people who have moved up.
 */
export class VanishedLines {
  private readonly numbered = new Set<string>();
  private readonly unsound = new Set<string>();

  note(item: SourceDocument | Failure): void {
    const file = path.resolve(item.source).replace(/:\d+$/, '');
    if (isFailure(item)) this.unsound.add(file);
    else if (item.id.startsWith(`${file}:`)) this.numbered.add(file);
  }

  /** Only files that were read without a failure show what is gone. */
  async ids(graph: Graph, seen: { has(id: string): boolean }): Promise<string[]> {
    const files = [...this.numbered].filter((file) => !this.unsound.has(file));
    const stored = files.length ? await graph.read<{ id: string }>(cypher('read/documentsOfLines'), { files }) : [];
    return stored.map(({ id }) => id).filter((id) => !seen.has(id));
  }
}
