import { useEffect, useRef, useState } from 'react';
import type { LayoutRequest, Positions } from './layout.worker';
import type { Web } from './web';

/** The latest network that ForceAtlas2 has laid out, off the main thread. */
export function useLayout(web: Web): { web: Web; positions: Positions } | undefined {
  const [layout, setLayout] = useState<{ web: Web; positions: Positions } | Error>();
  const before = useRef<Positions>({});

  useEffect(() => {
    const worker = new Worker(new URL('./layout.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data: positions }: MessageEvent<Positions>) => {
      before.current = positions;
      setLayout({ web, positions });
    };
    worker.onerror = () => setLayout(new Error('The network could not be laid out.'));
    worker.postMessage({
      ids: web.members.map(({ id }) => id),
      links: web.links.map(({ sourceId, targetId }) => [sourceId, targetId]),
      before: before.current,
    } satisfies LayoutRequest);
    return () => worker.terminate();
  }, [web]);

  if (layout instanceof Error) throw layout;
  return layout;
}
