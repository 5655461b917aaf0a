import { unique } from '../../collections.ts';

/** By field: its distinct values as JSON (empty where absent), and which of them each row has. */
export type Packed = Record<string, { values: string[]; rows: number[] }>;

/** A tab's storage is small, and rows of scores repeat their field names and most of their values. */
export function packed(rows: object[]): Packed {
  const fields = unique(rows.flatMap(Object.keys));
  return Object.fromEntries(
    fields.map((field) => {
      const texts = rows.map((row) => JSON.stringify(Reflect.get(row, field)) ?? '');
      const values = unique(texts);
      const placeOf = new Map(values.map((text, place) => [text, place]));
      return [field, { values, rows: texts.map((text) => placeOf.get(text)!) }];
    }),
  );
}

export function unpacked<Row>(table: Packed): Row[] {
  const rows: Record<string, unknown>[] = [];
  for (const [field, { values, rows: places }] of Object.entries(table))
    places.forEach((place, row) => {
      rows[row] ??= {};
      if (values[place]) rows[row][field] = JSON.parse(values[place]);
    });
  return rows as Row[];
}
