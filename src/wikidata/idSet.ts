import { TypedFastBitSet } from 'typedfastbitset';

function numberOf(id: string): number {
  return Number(id.slice(1));
}

/** Item ids as one bit each, so that memory follows the highest id, and not the size of the dump. */
export class IdSet {
  private readonly bits = new TypedFastBitSet();
  size = 0;

  has(id: string): boolean {
    return this.bits.has(numberOf(id));
  }

  add(id: string): void {
    if (this.has(id)) return;
    this.bits.add(numberOf(id));
    this.size++;
  }

  delete(id: string): void {
    if (!this.has(id)) return;
    this.bits.remove(numberOf(id));
    this.size--;
  }
}
