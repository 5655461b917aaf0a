import { blinded } from '../blinding.ts';
import type { Evidence } from '../evidence.ts';
import type { Juror } from '../juror.ts';
import { LEVELS, ROUNDS, type Checklist, type Level } from './checklist.ts';
import { textsOf } from './prompt.ts';

const SHARED_WORDS = 0.7;
const FILLER = /^(?:a|an|the|that|is|are|of|patient|answer|output|response|mention|state|note|say)$/;
const TELLING = /^(?:no|not|never|without)$|n['’]t$|\d/;

const wordsOf = (text: string): Set<string> =>
  new Set(
    (text.toLowerCase().match(/[<>≤≥-]?\d+(?:\.\d+)?|\p{L}+(?:['’]t)?/gu) ?? [])
      .map((word) => word.replace(/(?<=\p{L}{3})s$/u, ''))
      .filter((word) => !FILLER.test(word)),
  );

/** One only adds a few words to the other. Another drug, number or negation makes another entry. */
function isNearDuplicate(one: string, other: string): boolean {
  const [fewer, more] = [wordsOf(one), wordsOf(other)].sort((a, b) => a.size - b.size) as [
    Set<string>,
    Set<string>,
  ];
  return (
    fewer.size >= SHARED_WORDS * more.size &&
    [...fewer].every((word) => more.has(word)) &&
    [...more].every((word) => fewer.has(word) || !TELLING.test(word))
  );
}

/**
 * Qworld's expansion, bounded: each level is written from those above it, then asked once more for what it
 * lacks. It ends at a level that stays empty, or at a fault that every call would meet.
 */
export async function writeChecklist(
  author: Juror,
  evidence: Evidence,
  signal: AbortSignal,
): Promise<Checklist> {
  const calls: Checklist['calls'] = [];
  const list: Checklist = { author: author.id, scenarios: [], perspectives: [], criteria: [], calls };
  for (const level of Object.keys(LEVELS) as Level[]) {
    const kept = (): string[] => textsOf(list, level);
    for (let round = 0; round < ROUNDS && kept().length < LEVELS[level]; round++) {
      const reply = await author.expand!({ evidence, level, soFar: list }, signal);
      if ('failure' in reply) {
        const { failure, callFailed, fatal } = reply;
        calls.push({ failure, callFailed, fatal });
        if (fatal) return list;
        continue;
      }
      for (const entry of reply.entries) {
        // Raters read it, and must learn no model's name.
        const written = typeof entry === 'string' ? entry : entry.text;
        const text = blinded(written, [author.id], evidence.chart + evidence.question);
        if (kept().length === LEVELS[level] || kept().some((each) => isNearDuplicate(each, text))) continue;
        if (typeof entry !== 'string') list.criteria.push({ ...entry, text });
        else if (level !== 'criteria') list[level].push(text);
      }
      calls.push(kept().length > 0 ? {} : { failure: `The reply listed no ${level}.` });
    }
    if (kept().length === 0) break;
  }
  return list;
}
