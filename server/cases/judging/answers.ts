import type { Reference } from '../reference.ts';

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

export function ranked(accepted: string[][], k: number): Reference {
  const lines = accepted.slice(0, k).map((names, position) => `${position + 1}. ${names[0]}`);
  return { type: 'ranked', text: `Answer:\n${lines.join('\n')}`, accepted, k };
}
