/** Who the generated people are. Everything follows from a person's number, so any part can be made again alone. */
import { zipf, type Random } from '../inputs/random';

export const PAPERS = { people: 589_193, activities: 3_800_000, interactions: 700_000 };
/** People deal with those of their own generation. */
export const GENERATIONS = 20;
/** A prime that scatters the famous through the order of writing. */
const SCATTER = 104_729;
const GIVEN = 'Ada Boris Clara David Elena Felix Greta Hugo Irene Jonas Karin Louis Maria Nils Olga Peter'.split(' ');
const SYLLABLES = 'bar cor dan fel gar hol ken lin mar nor pel ros sten tor val win'.split(' ');

export function peopleAt(scale: number): number {
  return Math.max(2 * GENERATIONS, Math.round(PAPERS.people * scale));
}

/** No two people share one. */
export function nameOf(person: number): string {
  const digits = [...(256 + (person >> 4)).toString(16)].reverse();
  const surname = digits.map((digit) => SYLLABLES[parseInt(digit, 16)]!).join('');
  return `${GIVEN[person % 16]} ${surname[0]!.toUpperCase()}${surname.slice(1)}`;
}

/** Half are born after 1925, and a thin tail reaches back to the Middle Ages. */
export function birthYearOf(person: number): number {
  const age = ((person % GENERATIONS) + ((person * 0.6180339887) % 1)) / GENERATIONS;
  return Math.max(1000, Math.round(1985 + 85 * Math.log(1 - age)));
}

/** The person at this rank of fame in a generation. */
export function famous(generation: number, rank: number, people: number): number {
  return generation + GENERATIONS * (((rank + 1) * SCATTER) % Math.floor(people / GENERATIONS));
}

export function partnerOf(random: Random, person: number, people: number): number {
  const partner = famous(person % GENERATIONS, zipf(random, Math.floor(people / GENERATIONS)), people);
  return partner === person ? partnerOf(random, person, people) : partner;
}
