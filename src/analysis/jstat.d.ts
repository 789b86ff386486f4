declare module 'jstat' {
  export const jStat: { ibeta(x: number, a: number, b: number): number };
}
