const DENIED =
  /\b(?:(?:declined|refused|rejected|turned down) (?:an?|the|to|offers?)|(?:planned|intended|hoped|wished|wanted) to|(?:was|were|is) (?:due|scheduled|supposed|expected|set) to|(?:did|could|would) not|never)\b(?:(?!\b(?:and|but|instead|until|before|other than)\b)[^,;:])*$/;
const OFFERED = /\b(?:offered|invited|offer|invitation)\b[^,;:]*$/;
const THEN_REFUSED =
  /^[^;:]*?\b(?:but|which|though|although)(?: \w+){0,2} (?:declined|refused|rejected|turned(?: \w+){0,2} down)\b/;

/**
 * Whether a sentence only plans, denies or refuses being at a place, given its words before and after
 * the place. The model sees few such sentences, and takes the plainest of them for events.
 */
export function isUnrealised(before: string, after: string): boolean {
  return DENIED.test(before) || (OFFERED.test(before) && THEN_REFUSED.test(after));
}
