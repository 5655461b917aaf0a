import { parquetMetadata, parquetReadObjects, type FileMetaData } from 'hyparquet';
import { parquetHeader } from 'hyparquet/src/column.js';
import { MOST_UNPACKED, unpacksTooFar } from '../../archives.ts';
import { badInput, UserError } from '../../errors.ts';

// Parquet packs a run of equal values into a few bytes.
const MOST_ROWS = 1_000_000;
const MOST_VALUES = 30e6;

/** A negative or missing size could make a total look small. */
function size(declared: number | bigint | undefined): number {
  if (!(Number(declared) >= 0)) throw new RangeError('A Parquet size is not a count.');
  return Number(declared);
}

/** The reader sets aside what each page's header declares, whatever the footer says. */
function* pagesOf(buffer: ArrayBuffer, { row_groups }: FileMetaData) {
  let stored = 0;
  for (const { meta_data: column } of row_groups.flatMap(({ columns }) => columns)) {
    const start = size(column!.dictionary_page_offset || column!.data_page_offset);
    const view = new DataView(buffer, start, size(column!.total_compressed_size));
    stored += view.byteLength;
    if (stored > buffer.byteLength) throw new RangeError('Parquet columns overlap.');
    for (const reader = { view, offset: 0 }; reader.offset < view.byteLength - 1;) {
      const page = parquetHeader(reader);
      reader.offset += size(page.compressed_page_size);
      const headers = [page.data_page_header, page.data_page_header_v2, page.dictionary_page_header];
      yield {
        bytes: size(page.uncompressed_page_size),
        values: Math.max(...headers.map((header) => size(header?.num_values ?? 0))),
      };
    }
  }
}

export function parquetRows(content: Uint8Array, file: string): Promise<unknown[]> {
  const tooMany = (what: string) =>
    new UserError('too-large', `${file} has over ${what}.`, 'Give a part of it.');
  const { buffer } = new Uint8Array(content);
  const metadata = parquetMetadata(buffer);
  const codecs = metadata.row_groups.flatMap(({ columns }) =>
    columns.map((column) => column.meta_data?.codec),
  );
  const codec = codecs.find((each) => each && each !== 'SNAPPY' && each !== 'UNCOMPRESSED');
  if (codec)
    throw badInput(`${file} is compressed with ${codec}.`, 'Save it with Snappy, or without compression.');
  const rows = metadata.row_groups.reduce((total, group) => total + size(group.num_rows), 0);
  if (Math.max(rows, size(metadata.num_rows)) > MOST_ROWS) throw tooMany('1,000,000 rows');
  let [bytes, values] = [0, 0];
  for (const page of pagesOf(buffer, metadata)) {
    bytes += page.bytes;
    values += page.values;
  }
  if (bytes > MOST_UNPACKED) throw unpacksTooFar(file);
  if (values > MOST_VALUES) throw tooMany('30 million values');
  return parquetReadObjects({ file: buffer, metadata });
}
