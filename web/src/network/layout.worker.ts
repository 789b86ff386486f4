import { UndirectedGraph } from 'graphology';
import forceAtlas2 from 'graphology-layout-forceatlas2';

export type Positions = Record<string, { x: number; y: number }>;

export interface LayoutRequest {
  ids: string[];
  links: [string, string][];
  /** Where people stood before, so that an expanded network stays recognisable. */
  before: Positions;
}

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const APPROXIMATE_FROM = 400;
/** People times iterations. It keeps a large network under a second. */
const EFFORT = 120_000;

/** Newcomers start beside someone they know. That is repeatable, and needs far fewer iterations than chance would. */
function seed(graph: UndirectedGraph<Partial<Positions[string]>>): void {
  const isPlaced = (id: string): boolean => graph.hasNodeAttribute(id, 'x');
  let count = 0;
  const place = (id: string, { x = 0, y = 0 }, distance: number): void => {
    const angle = ++count * GOLDEN_ANGLE;
    graph.mergeNodeAttributes(id, { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) });
  };
  const spreadFrom = (queue: string[]): void => {
    for (const id of queue)
      for (const neighbour of graph.neighbors(id).filter((other) => !isPlaced(other))) {
        place(neighbour, graph.getNodeAttributes(id), 20 + (count % 7));
        queue.push(neighbour);
      }
  };
  spreadFrom(graph.filterNodes(isPlaced));
  for (const id of graph.nodes()) {
    if (isPlaced(id)) continue;
    place(id, {}, 8 * Math.sqrt(count));
    spreadFrom([id]);
  }
}

function layOut({ ids, links, before }: LayoutRequest): Positions {
  if (ids.length === Object.keys(before).length && ids.every((id) => id in before)) return before;
  const graph = new UndirectedGraph<Partial<Positions[string]>>();
  for (const id of ids) graph.addNode(id, before[id]);
  for (const [source, target] of links) graph.mergeEdge(source, target);
  seed(graph);
  const iterations = Math.min(500, Math.max(40, Math.round(EFFORT / ids.length)));
  const settings = {
    scalingRatio: 10,
    gravity: 0.08,
    strongGravityMode: true,
    slowDown: 2,
    barnesHutOptimize: ids.length > APPROXIMATE_FROM,
    barnesHutTheta: 1.2,
  };
  return forceAtlas2(graph, { iterations, settings });
}

onmessage = ({ data }: MessageEvent<LayoutRequest>) => postMessage(layOut(data));
