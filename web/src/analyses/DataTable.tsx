import { csvFormatRows } from 'd3-dsv';
import type { ReactNode } from 'react';
import { guardText } from '../../../src/export/spreadsheetText';
import { counted, numeral, sentenceCase, yearName } from '../ui/words';
import type { Row } from './analysis';

const MOST_SHOWN = 200;
const BYTE_ORDER_MARK = '\uFEFF';

/** The mark tells a spreadsheet that the file is UTF-8. Texts are guarded, so that none runs as a formula. */
function download(fileName: string, rows: Row[]): void {
  const cells = rows.map((row) =>
    Object.values(row).map((cell) => (typeof cell === 'string' ? guardText(cell) : String(cell ?? ''))),
  );
  const file = new Blob([BYTE_ORDER_MARK, csvFormatRows([Object.keys(rows[0]!), ...cells]), '\n'], {
    type: 'text/csv',
  });
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: fileName });
  link.click();
  URL.revokeObjectURL(link.href);
}

function shown(column: string, cell: Row[string] | undefined): string {
  if (typeof cell !== 'number') return cell ?? '–';
  return column === 'from' || column === 'to' ? yearName(cell) : numeral(cell);
}

export function DataTable({
  analysisName,
  name,
  rows,
}: {
  analysisName: string;
  name: string;
  rows: Row[];
}): ReactNode {
  const columns = Object.keys(rows[0]!).filter((column) => !column.endsWith('Id'));
  const isMain = name === 'rows';
  const title = isMain ? 'Data' : sentenceCase(name);
  const alignment = (column: string): string | undefined =>
    rows.some((row) => typeof row[column] === 'number') ? 'number' : undefined;
  return (
    <div className="offer">
      <details>
        <summary>
          {title} <span className="hint">({counted(rows.length, 'row')})</span>
        </summary>
        <div className="table" role="group" aria-label={title} tabIndex={0}>
          <table>
            <thead>
              <tr>
                {columns.map((column) => (
                  <th key={column} className={alignment(column)}>
                    {sentenceCase(column)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.slice(0, MOST_SHOWN).map((row, index) => (
                <tr key={index}>
                  {columns.map((column) => (
                    <td key={column} className={typeof row[column] === 'string' ? undefined : 'number'}>
                      {shown(column, row[column])}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        {rows.length > MOST_SHOWN && (
          <p className="hint">These are the first {MOST_SHOWN} rows. The download holds all.</p>
        )}
      </details>
      <button
        className="small"
        aria-label={`Download CSV: ${title}`}
        onClick={() => download(`${analysisName}${isMain ? '' : `-${name}`}.csv`, rows)}
      >
        Download CSV
      </button>
    </div>
  );
}
