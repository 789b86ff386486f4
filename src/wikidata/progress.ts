export interface Counts {
  /** Entities in the dump, or in the API's replies. */
  read: number;
  stored: number;
  unchanged: number;
}

export interface Progress {
  counts: Counts;
  notify(message: string): void;
  /** How much of the present step is done, from 0 to 1. */
  advance(step: string, share: number): void;
}
