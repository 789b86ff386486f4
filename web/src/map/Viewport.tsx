import 'leaflet/dist/leaflet.css';
import './map.css';
import * as L from 'leaflet';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';

/** Latitude and longitude on a map, or y and x on a plane. */
export type Position = [number, number];
export type Pixel = { x: number; y: number };

export interface View {
  map: L.Map;
  width: number;
  height: number;
  project: (at: Position) => Pixel;
}

interface Props {
  label: string;
  /** Must keep its identity between renders. */
  options: L.MapOptions;
  /** What must be in sight. The view is fitted again when its extent changes. */
  fit: Position[];
  /** How far fitting may zoom in. */
  closest: number;
  /** The share of the picture to leave free at each side. */
  margin: number;
  /** Brought into sight when it changes. */
  focus?: Position;
  children: (view: View) => ReactNode;
}

function viewOf(map: L.Map): View & { corner: Pixel } {
  const { x: width, y: height } = map.getSize();
  const corner = map.containerPointToLayerPoint([0, 0]);
  return { map, width, height, corner, project: (at) => map.latLngToLayerPoint(at).subtract(corner) };
}

/** Leaflet pans and zooms, by mouse, touch and keyboard. React draws on top of it, in pixels. */
export function Viewport({ label, options, fit, closest, margin, focus, children }: Props): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<ReturnType<typeof viewOf>>();
  const map = view?.map;

  const fitInto = useEffectEvent((target: L.Map) => {
    const padding = target.getSize().multiplyBy(margin);
    if (fit.length > 0) target.fitBounds(fit, { padding, maxZoom: closest, animate: false });
    else target.setView([30, 10], 1, { animate: false });
  });

  useEffect(() => {
    const created = L.map(container.current!, {
      ...{ zoomAnimation: false, zoomSnap: 0, scrollWheelZoom: false, attributionControl: false },
      // Leaflet's own tracking reports a resize late, perhaps after the map is gone. The observer below does it.
      trackResize: false,
      ...options,
    });
    created.createPane('marks');
    created.on('moveend zoom', () => setView(viewOf(created)));
    // The wheel scrolls the page until the reader turns to the picture.
    created.on('focus', () => created.scrollWheelZoom.enable()).on('blur', () => created.scrollWheelZoom.disable());
    fitInto(created);
    const observer = new ResizeObserver(() => {
      if (!created.getSize().equals(created.invalidateSize().getSize())) fitInto(created);
    });
    observer.observe(container.current!);
    return () => {
      observer.disconnect();
      created.remove();
    };
  }, [options]);

  const extent = fit.length > 0 && L.latLngBounds(fit).toBBoxString();
  useEffect(() => void (map && fitInto(map)), [map, extent]);

  const [focusY, focusX] = focus ?? [];
  useEffect(() => {
    if (focusY !== undefined && focusX !== undefined) map?.panInside([focusY, focusX], { padding: [24, 24] });
  }, [map, focusY, focusX]);

  return (
    <div className="viewport" ref={container} role="group" aria-label={`${label}. Arrow keys move it, + and − zoom.`}>
      {view &&
        createPortal(
          <svg width={view.width} height={view.height} style={{ left: view.corner.x, top: view.corner.y }} aria-hidden>
            {children(view)}
          </svg>,
          view.map.getPane('marks')!,
        )}
    </div>
  );
}
