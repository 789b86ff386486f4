/** What a field declares, as its `complexity`, to the count of objects that a query could return. */
type Size = (below: { childComplexity: number }) => number;

/** A list of at most this many objects. */
export function atMost(items: number): Size {
  return ({ childComplexity }) => items * (1 + childComplexity);
}

/** A field that takes as much work as returning this many objects. */
export function costing(objects: number): Size {
  return ({ childComplexity }) => objects + childComplexity;
}
