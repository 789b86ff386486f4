import { useEffect } from 'react';
import { adjust, useSettings } from '../shell/address';
import { useDraft } from '../ui/forms';
import { parseYear } from '../ui/words';

const PAUSE_MS = 300;

/** The slider's year. The address follows after a pause, since browsers limit how often it may change. */
export function useYear(): [number | undefined, (year: number | undefined) => void] {
  const saved = parseYear(useSettings().get('year'));
  const [year, setYear] = useDraft(saved);
  useEffect(() => {
    if (year === saved) return;
    const timer = setTimeout(() => adjust({ year }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [year, saved]);
  return [year, setYear];
}
