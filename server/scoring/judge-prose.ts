// What a judge prompt says only in prose: its scale, and what its criteria and scores mean.
import { escapeRegExp } from 'es-toolkit';
import { unique } from '../collections.ts';
import type { Rubric } from './rubric.ts';

const RANGE = /(?<![\w.−-])(\d{1,3})(?:\s*\([^()\n]*\))?\s*(?:[-–—]|to|through|and)\s*(\d{1,3})(?!\w|\.\d)/gi;
const NAMES_A_SCALE = /\b(scor(?:e|es|ed|ing)|scale|rat(?:e|ed|ing|ings)|grade|points?)\b[^.\n]{0,60}$/i;
/** "1-2 sentences" and "4-5 if it is safe" are not scales. */
const ENDS_A_SCALE =
  /^[ \t]*($|[^\p{L}\s=%]|\n|(scale|likert|points?|for|where|with|on|and|in|based|using|per|each|inclusive|according|to)\b)/iu;

/** "0 = harmful" anywhere, or "- 0: harmful" at the start of a line. */
const ANCHOR = /(?:(?<![\w.–<>-])(\d{1,3})[ \t]*=|^[ \t*•-]*(\d{1,3})\**(?::| [-–—]))[ \t]*/gm;

export function anchorsIn(prose: string): { score: number; text: string }[] {
  const marks = [...prose.matchAll(ANCHOR)];
  return marks.map((mark, index) => ({
    score: Number(mark[1] ?? mark[2]),
    text: prose
      .slice(mark.index + mark[0].length, marks[index + 1]?.index)
      .split('\n')[0]!
      .replace(/^([^(]*)\).*/, '$1')
      .trimEnd()
      .replace(/(?:[,;.]|\sand)$/, ''),
  }));
}

/** Each scale that the prompt speaks of. Example scores in its JSON say nothing. */
export function scalesIn(prompt: string): Rubric['scale'][] {
  const ranges = [...prompt.matchAll(RANGE)].flatMap(({ 0: whole, 1: min, 2: max, index }) => {
    const [before, after] = [
      prompt.slice(Math.max(0, index - 80), index),
      prompt.slice(index + whole.length),
    ];
    const isScale =
      (NAMES_A_SCALE.test(before) && ENDS_A_SCALE.test(after)) ||
      /^[ -](point )?(likert )?scale/i.test(after) ||
      (before.endsWith('(') && after.startsWith(')'));
    return isScale && Number(min) <= 1 && Number(max) > Number(min) ? `${Number(min)} ${Number(max)}` : [];
  });
  const scales = unique(ranges).map((range) => range.split(' ').map(Number) as [number, number]);
  // Only "=" counts here: "1:" may number a list.
  const scores = anchorsIn(prompt.replace(/^[ \t*•-]*\d+\**(:| [-–—])/gm, '')).map(({ score }) => score);
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const isCovered = scales.some(([min, max]) => min <= least && most <= max);
  if (least < most && !isCovered && (least <= 1 || scales.length > 0)) scales.push([least, most]);
  return scales.map(([min, max]) => ({ min, max }));
}

/** For each criterion, what follows a line that starts with its name, up to a blank line or the next such line. */
export function passagesOn(prose: string, names: string[]): string[] {
  const headings = names.map((name) => {
    const words = name.split(/[\s_-]+/).map(escapeRegExp);
    return new RegExp(`^[\\s\\d.)*#•-]*${words.join('[ _-]')}\\**\\s*(?=$|[:(–—-])`, 'i');
  });
  const lines = prose.split('\n');
  const ends = (line: string): boolean => line.trim() === '' || headings.some((each) => each.test(line));
  return headings.map((heading) => {
    const start = lines.findIndex((line) => heading.test(line));
    if (start < 0) return '';
    const rest = lines.slice(start + 1);
    const end = rest.findIndex(ends);
    return [lines[start]!.replace(heading, ''), ...rest.slice(0, end < 0 ? undefined : end)].join('\n');
  });
}

/** A passage without its anchors, its scale and its bullets. */
export const questionIn = (passage: string): string =>
  passage
    .split('\n')
    .map((line) => line.split(ANCHOR)[0]!.replace(/^\s*\(\d+\D{1,4}\d+\)/, ''))
    .map((line) => line.replace(/^[\s:*•–—-]+|(?<![\s(])[\s(]+$/g, ''))
    .filter(Boolean)
    .join(' ');
