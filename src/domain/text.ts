/** Each run of white space, line breaks too, as one space. */
export function singleSpaced(text: string): string {
  return text.replace(/\s+/g, ' ');
}
