import { plot, type PlotOptions } from '@observablehq/plot';
import { useEffect, useRef, type ReactNode } from 'react';
import { Legend, type Key } from '../ui/Legend';
import { useWidth } from '../ui/useWidth';

interface Props {
  title: string;
  keys?: Key[];
  options: (width: number) => PlotOptions;
}

export function Chart({ title, keys, options }: Props): ReactNode {
  const [width, measure] = useWidth();
  const frame = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (width === 0) return;
    const chart = plot({
      width,
      height: Math.min(380, 180 + width / 4),
      marginLeft: 48,
      marginBottom: 42,
      marginTop: 28,
      ...options(width),
    });
    // The content security policy forbids Plot's own style sheet, so analyses.css stands in for it.
    chart.querySelector('style')?.remove();
    chart.ariaHidden = 'true';
    frame.current!.replaceChildren(chart);
  }, [width, options]);

  return (
    <figure className="stack tight" ref={measure}>
      <figcaption>
        <strong>{title}</strong>
      </figcaption>
      {keys && <Legend keys={keys} />}
      <div className="chart" ref={frame} role="img" aria-label={`${title}. The table below holds its data.`} />
    </figure>
  );
}
