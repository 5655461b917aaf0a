import type { Reference } from '../reference.ts';
import { cutAtStops } from '../words.ts';

export const choice = (text: string, options: string[]): Reference => ({ type: 'choice', text, options });

export const outcome = (happened: boolean): Reference => ({
  type: 'event',
  text: `Probability: ${happened ? 100 : 0}%`,
  happened,
});

export function setOf(members: { names: string[]; detail?: string }[]): Reference {
  const lines = members.map(({ names, detail }) => (detail ? `- ${names[0]}: ${detail}` : `- ${names[0]}`));
  return { type: 'set', text: lines.length > 0 ? `Answer:\n${lines.join('\n')}` : 'Answer: none', members };
}

export function fieldsOf(fields: Record<string, string[]>): Reference {
  const lines = Object.entries(fields).map(([name, [value]]) => `${name}: ${value}`);
  return { type: 'fields', text: lines.join('\n'), fields };
}

/** What somebody wrote, with each sentence as a key fact. */
export const asWritten = (text: string): Reference => ({
  type: 'text',
  text,
  keyFacts: cutAtStops(text).flatMap((sentence) => sentence.trim() || []),
});

export function ranked(accepted: string[][], k: number): Reference {
  const lines = accepted.slice(0, k).map((names, position) => `${position + 1}. ${names[0]}`);
  return { type: 'ranked', text: `Answer:\n${lines.join('\n')}`, accepted, k };
}
