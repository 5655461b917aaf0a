import { z } from 'zod';
import { unique } from '../../collections.ts';
import { termsOf } from '../chart-facts.ts';
import type { ToolSpec } from '../chat.ts';
import { BadCall } from './bad-call.ts';
import { calculate, GRAMMAR } from './calculator.ts';
import { textOf, type Entry } from './entries.ts';
import { SCHEMAS, tablesOf } from './tables.ts';

const SQL_MS = 2000;
const EXCERPT_CHARACTERS = 500;
/** Kept for the line that says how to get the rest. */
const FOOTER_CHARACTERS = 100;

export interface Tool extends ToolSpec {
  /** `room` is in characters. */
  run: (input: unknown, room: number) => string | Promise<string>;
}

function tool<Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  run: (input: z.infer<z.ZodObject<Shape>>, room: number) => string | Promise<string>,
): Tool {
  const schema = z.object(shape);
  const { $schema: _, ...parameters } = z.toJSONSchema(schema, { io: 'input' });
  return {
    name,
    description,
    parameters,
    run(input, room) {
      const { data, error } = schema.safeParse(input);
      if (!error) return run(data, room);
      const faults = error.issues.map(({ path, message }) => `${path.join('.') || 'arguments'}: ${message}`);
      throw new BadCall(`${faults.join('; ')}. Send a JSON object with ${Object.keys(shape).join(', ')}.`);
    },
  };
}

/** As many lines as fit, and at least the start of the first. */
function page(lines: string[], room: number, more: (left: number, shown: number) => string): string {
  let length = 0;
  const over = lines.findIndex((line) => (length += line.length + 1) > room);
  if (over === -1) return lines.join('\n');
  const shown = over === 0 ? [`${lines[0]!.slice(0, room)}…`] : lines.slice(0, over);
  return [...shown, more(lines.length - shown.length, shown.length)].join('\n');
}

function excerpt({ id, stage, section, title, body = '' }: Entry, terms: string[]): string {
  const first = terms.map((term) => body.toLowerCase().indexOf(term)).find((at) => at >= 0) ?? 0;
  const start = body.length > EXCERPT_CHARACTERS ? Math.max(0, first - 100) : 0;
  const text = body ? `${title}: ${start > 0 ? '…' : ''}${body.slice(start).replace(/\s+/g, ' ')}` : title;
  const isCut = start > 0 || text.length > EXCERPT_CHARACTERS;
  const place = stage > 1 ? `${section}, stage ${stage}` : section;
  return `${id} (${place}) ${text.slice(0, EXCERPT_CHARACTERS)}${isCut ? '… (read for the whole)' : ''}`;
}

const offset = z.number().min(0).nullish().describe('Where to go on from, as a cut result tells you.');

const search = (entries: Entry[]): Tool =>
  tool(
    'search',
    'Finds chart entries that hold any of the words, best match first. Words match by their beginnings; synonyms and abbreviations do not. With no words, lists a section or the whole chart.',
    {
      query: z.string().max(500).nullish().describe('Such as "creatinine potassium".'),
      section: z.string().nullish().describe('A name from the chart contents, such as "Problems".'),
      offset,
    },
    ({ query, section, offset: from }, room) => {
      const wanted = section?.replace(/ \(.*/, '').trim().toLowerCase();
      const within = entries.filter((entry) => !wanted || entry.section.toLowerCase() === wanted);
      if (within.length === 0) {
        const sections = unique(entries.map((entry) => entry.section));
        throw new BadCall(`No entry is in that section. These have entries: ${sections.join(', ')}.`);
      }
      const terms = termsOf(query ?? '');
      const skipped = Math.floor(from ?? 0);
      const found = within
        .map((entry) => {
          const words = terms.length > 0 ? termsOf(`${entry.section} ${textOf(entry)}`) : [];
          return { entry, hits: terms.filter((term) => words.some((word) => word.startsWith(term))).length };
        })
        .filter(({ hits }) => hits > 0 || terms.length === 0)
        .sort((a, b) => b.hits - a.hits || b.entry.stage - a.entry.stage)
        .slice(skipped);
      if (found.length === 0) return 'No entry matches. Try other words, or list a section.';
      const lines = found.map(({ entry }) => excerpt(entry, terms));
      return page(lines, room, (left, shown) => `${left} more: repeat with offset ${skipped + shown}.`);
    },
  );

const read = (entries: Entry[]): Tool =>
  tool(
    'read',
    'Gives the whole text of one chart entry, such as a note or a report.',
    { id: z.string().describe('Such as "ref12".'), offset },
    ({ id, offset: from }, room) => {
      const entry = entries.find((each) => each.id === id.trim().toLowerCase());
      if (!entry) throw new BadCall('No entry has that id. Use one that search or sql returned.');
      const text = textOf(entry);
      const start = Math.floor(from ?? 0);
      if (start >= text.length) throw new BadCall(`That entry has only ${text.length} characters.`);
      const end = start + room;
      const more = end < text.length ? `\nMore: repeat with offset ${end}.` : '';
      return `${entry.id} (${entry.section})\n${text.slice(start, end)}${more}`;
    },
  );

function sql(entries: Entry[]): Tool {
  let database: string | undefined;
  return tool(
    'sql',
    `Runs one read-only SQLite SELECT on the chart. There is no calendar or clock: use the day column. Select id to be able to cite a row.\n${Object.values(SCHEMAS).join('\n')}`,
    { query: z.string().max(4000) },
    async ({ query }, room) => {
      const [{ runQuery }, { packed }] = await Promise.all([
        import('../../cases/cohort/run-query.ts'),
        import('../../cases/cohort/tables.ts'),
      ]);
      database ??= packed(tablesOf(entries));
      const result = await runQuery(database, query, SQL_MS, { explains: true });
      if ('failure' in result)
        throw new BadCall(`The query ${result.failure}${result.detail ? `: ${result.detail}` : ''}.`);
      const lines = result.rows.map((row) => JSON.stringify(row));
      const heading = JSON.stringify(result.columns).slice(0, room / 2);
      const more = (left: number): string => `Cut, with ${left} more rows: narrow the query, or use OFFSET.`;
      return `${heading}\n${page(lines, room - heading.length, more) || 'No rows.'}`;
    },
  );
}

const calculator = (): Tool =>
  tool(
    'calculate',
    `Works out arithmetic: ${GRAMMAR}.`,
    { expression: z.string().describe('Such as "round((12.5 - 3) / 2^0.5, 1)".') },
    ({ expression }) => String(calculate(expression)),
  );

export const toolsFor = (entries: Entry[]): Tool[] =>
  entries.length > 0 ? [search(entries), read(entries), sql(entries), calculator()] : [calculator()];

/** The result has at most `most` characters. */
export async function callTool(tools: Tool[], name: string, input: unknown, most: number) {
  try {
    const found = tools.find((each) => each.name === name);
    if (!found) throw new BadCall(`No such tool. Use ${tools.map((each) => each.name).join(', ')}.`);
    const text = await found.run(input || {}, most - FOOTER_CHARACTERS);
    // A cut can fall inside a surrogate pair, which providers refuse.
    return { text: Buffer.from(text.slice(0, most)).toString(), isError: false };
  } catch (error) {
    if (!(error instanceof BadCall)) throw error;
    return { text: `Error: ${error.message}`.slice(0, most), isError: true };
  }
}
