import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';

/** What a command may touch of its process. */
export interface Terminal {
  stdout: (text: string) => void;
  stderr: (text: string) => void;
  env: Record<string, string | undefined>;
  /** Aborts on Ctrl-C, SIGTERM or SIGHUP. */
  signal: AbortSignal;
}

export async function interrupted({ signal }: Terminal): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort');
}

/** A service manager sends SIGTERM, and can wait. A person at the terminal wants it to stop now. */
export const isTerminated = ({ signal }: Terminal): boolean =>
  signal.reason instanceof DOMException && signal.reason.message === 'SIGTERM';

/** Chart, model and file text must not steer the terminal. */
export const printable = (text: string): string =>
  stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '');

/** A line of progress or a notice, which is no part of the results. */
export const tell = ({ stderr }: Terminal, message: string): void => stderr(`${printable(message)}\n`);

/** JSON.stringify leaves C1 and direction controls raw; escaping them loses nothing. */
export const jsonLine = (value: unknown): string =>
  `${JSON.stringify(value).replace(
    /\p{Cc}|\p{Bidi_Control}/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )}\n`;

export function table(header: string[], rows: string[][]): string {
  const lines = [header, ...rows].map((row) => row.map((cell) => printable(cell).replace(/\s+/g, ' ')));
  const widths = header.map((_, column) =>
    lines.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  const pad = (row: string[]): string => row.map((cell, column) => cell.padEnd(widths[column]!)).join('  ');
  return lines.map((row) => `${pad(row).trimEnd()}\n`).join('');
}

/** Each column is a heading, and how to write a row's cell. */
export const tableOf = <Row>(columns: Record<string, (row: Row) => string>, rows: Row[]): string =>
  table(
    Object.keys(columns),
    rows.map((row) => Object.values(columns).map((cell) => cell(row))),
  );
