interface Settings {
  pages?: string;
  peer?: string;
  candidates?: string;
  size: number;
  home?: string;
  scale?: number;
  minutes?: number;
  seconds: number;
  limit: number;
  only?: RegExp;
}

/** The options of this run. */
export const settings: Settings = { size: 1, seconds: 4, limit: 300 };

export function sized(count: number): number {
  return Math.ceil(count * settings.size);
}
