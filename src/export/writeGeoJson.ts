import { COLUMNS } from './columns';
import type { FormatWriter } from './records';

/** A point for each record. One without coordinates has a null geometry, so that none is lost. */
export const writeGeoJson: FormatWriter = async (records, write) => {
  const columns = Object.entries(COLUMNS);
  let separator = '';
  await write('{"type":"FeatureCollection","features":[');
  await records((record) => {
    const { id, latitude, longitude } = record;
    const geometry = latitude === null ? null : { type: 'Point', coordinates: [longitude, latitude] };
    const properties = Object.fromEntries(columns.map(([name, cell]) => [name, cell(record) ?? undefined]));
    const line = `${separator}\n${JSON.stringify({ type: 'Feature', id, geometry, properties })}`;
    separator = ',';
    return write(line);
  });
  await write('\n]}\n');
};
