import { IdSet } from './idSet';
import type { Item } from './item';

/**
 * The claims' targets that are still to be found in a dump. One may come before the claim that names it, so each is
 * sought for one full turn: to the end of the dump, and then from its start to where it was first named.
 */
export class Targets {
  /** Those that are stored or sought. */
  private readonly known = new IdSet();
  /** Those first named in this pass. */
  private fresh = new IdSet();
  private lastNamedAt = 0;
  /** Those from before this pass, whose turn ends at `until`. */
  private carried = new IdSet();
  private until = Infinity;

  constructor(sought: string[]) {
    for (const id of sought) this.carried.add(id);
    this.know(sought);
  }

  know(ids: string[]): void {
    for (const id of ids) this.known.add(id);
  }

  isKnown(id: string): boolean {
    return this.known.has(id);
  }

  isSought(id: string): boolean {
    return this.fresh.has(id) || this.carried.has(id);
  }

  found({ id, claims }: Item, position: number): void {
    this.fresh.delete(id);
    this.carried.delete(id);
    this.know([id]);
    for (const { target } of claims) {
      if (this.isKnown(target)) continue;
      this.know([target]);
      this.fresh.add(target);
      this.lastNamedAt = position;
    }
  }

  /** Whether reading on past this position could find anything. */
  remainAfter(position: number): boolean {
    return this.fresh.size > 0 || (this.carried.size > 0 && position < this.until);
  }

  /** False if no further pass is needed. */
  startNextPass(): boolean {
    [this.carried, this.fresh, this.until] = [this.fresh, new IdSet(), this.lastNamedAt];
    return this.carried.size > 0;
  }
}
