import { useLayoutEffect, useState, type ReactNode } from 'react';

const KEY = 'lifepaths-theme';

/** The page follows the system's theme, unless the reader asks for the other one. */
export function ThemeSwitch(): ReactNode {
  const [chosen, setChosen] = useState(() => localStorage.getItem(KEY) ?? '');

  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = chosen;
    localStorage.setItem(KEY, chosen);
  }, [chosen]);

  function flip(): void {
    const other = matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark';
    setChosen(chosen === other ? '' : other);
  }

  return (
    <button className="theme" onClick={flip} aria-label="Switch between light and dark" title="Light or dark">
      <svg width={18} height={18} viewBox="-9 -9 18 18" aria-hidden>
        <circle r={7.5} fill="none" stroke="currentColor" strokeWidth={1.5} />
        <path d="M0-7.5a7.5 7.5 0 0 1 0 15z" fill="currentColor" />
      </svg>
    </button>
  );
}
