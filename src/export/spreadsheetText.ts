const FORMULA = '[\\s]*[=+\\-@＝＋－＠]|[\\t\\r]';
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
// A plain whole number and a range of two years come back from a spreadsheet as they went in.
const HARMLESS = '(?![1-9]\\d{0,10}$|0$|\\d{4}[-/]\\d{4}$)';
const NUMBER_OR_DATE = `${HARMLESS}(?:\\d[\\d .,:/%-]*(?:e\\d+)?|(?:\\d+[ -])?${MONTH}[ -]\\d[\\d ,]*|\\d+[ -]${MONTH})$`;
const CHANGED = new RegExp(`^'*(?:${FORMULA}|${NUMBER_OR_DATE})`, 'i');

/** Puts an apostrophe before a text that a spreadsheet would run as a formula, or turn into a number or a date. */
export function guardText(text: string): string {
  return CHANGED.test(text) ? `'${text}` : text;
}

/** Undoes `guardText`, and leaves the apostrophe of 's-Hertogenbosch. */
export function unguardText(text: string): string {
  return text.startsWith("'") && CHANGED.test(text) ? text.slice(1) : text;
}
