import type { Part, Turn } from '../../cases/case.ts';

/** A line of a rendered chart, or a whole note, report or message. */
export interface Entry {
  /** Shaped like nothing clinical (E11 is a diagnosis, #30 a quantity), so that it can be taken out of an answer. */
  id: string;
  /** The turn that showed it, from 1. */
  stage: number;
  section: string;
  /** A line without its dash, or a document's heading. */
  title: string;
  /** A document's text. */
  body?: string;
}

export const ENTRY_ID = /\bref\d+\b/gi;

export const textOf = ({ title, body }: Entry): string => (body === undefined ? title : `${title}\n${body}`);

/** The headings that chart/render.ts writes. Any other begins material that the question is about. */
const CHART_HEADING =
  /^## (Patient|Allergies|Appointments|Care plans|Claims|Messages|Problems|Reports|Notes|Visits|Images|Immunisations|Medications given|Medication orders|Reported home medications|Results|Lab results|Vital signs|Social history|Procedures|Orders)(?: \((?:last|latest) \d[^()]*\))?(?:\n|$)/;

/** Adds a section's entries, and gives its line in the table of contents. */
function shelve(block: string, stage: number, entries: Entry[]): string {
  const section = CHART_HEADING.exec(block)![1]!;
  const [top, ...documents] = block.trimEnd().split(/(?<!\n)\n+### /);
  const [heading, ...lines] = top!.split('\n');
  const before = entries.length;
  const add = (title: string, body?: string) =>
    entries.push({ id: `ref${entries.length + 1}`, stage, section, title, body });
  const remarks: string[] = [];
  for (const line of lines) {
    if (line.startsWith('- ')) add(line.slice(2));
    else if (entries.length > before) entries.at(-1)!.title += `\n${line}`;
    else remarks.push(line);
  }
  for (const document of documents) {
    const [title, ...body] = document.split('\n');
    add(title!, body.join('\n'));
  }
  const count = entries.length - before;
  const size = count > 0 ? [`${count} ${count === 1 ? 'entry' : 'entries'}.`] : [];
  return `- ${heading!.slice(3)}: ${[...size, ...remarks].join(' ')}`;
}

/**
 * A turn with a table of contents in place of its chart, whose entries are added to `entries`. Tools are made
 * from these alone, so they can return only text that was reviewed, and none from a later turn.
 */
export function withoutChart({ parts, indexTime }: Turn, stage: number, entries: Entry[]): Part[] {
  return parts.map((part) => {
    if (indexTime === null || part.type !== 'text' || part.role !== 'chart') return part;
    const blocks = part.text.split(/^(?=## )/m);
    // A later stage opens by saying what day it is.
    const lead = blocks[0]!.startsWith('## Update on day ') ? blocks.splice(0, 1) : [];
    const end = blocks.findIndex((block) => !CHART_HEADING.test(block));
    const chart = blocks.splice(0, end === -1 ? blocks.length : end);
    if (chart.length === 0) return part;
    const contents = chart.map((block) => shelve(block, stage, entries)).join('\n');
    const text = `${lead.join('')}## Chart contents (read the entries with your tools)\n${contents}\n\n${blocks.join('')}`;
    return { ...part, text: text.trimEnd() };
  });
}
