export type Action = (...values: unknown[]) => Promise<void>;

/** Loads a command's code only when it runs, so that each starts quickly. */
export function lazy<Module, Name extends keyof Module>(load: () => Promise<Module>, name: Name): Action {
  return async (...values) => ((await load())[name] as Action)(...values);
}
