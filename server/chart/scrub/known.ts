import { groupBy } from '../../collections.ts';
import type { IdentifierKind } from './identifiers.ts';
import { isOnlyAWord } from './senses.ts';
import { foundAt, type Found, type Rule, type Span } from './spans.ts';
import { MOST_TOKENS, spellingsOf, tokenPattern, type Spelling } from './spellings.ts';
import { fold, UNITS } from './words.ts';

const WIDEST_GAP = 3;
const BEFORE_UNIT = new RegExp(`^(?: ?(?:${UNITS}|/[a-zµμ])|[.,]\\d{1,3}\\b)`, 'i');
const INITIALS_BEFORE =
  /(?<![\p{L}\d./]|(?:itamin|epatitis|ype|roup|tage|lass|rade|nfluenza|actor|\d) )(?:\p{Lu}\. ?){1,3}$/u;
const INITIAL_AFTER = /^,? \p{Lu}\.(?!\p{L})/u;

/** Whether these tokens, which spell the identifier, are set apart as it would be. "A my" is not Amy. */
function fits({ key, tokens, kind, shape }: Spelling, written: string, count: number): boolean {
  if (shape && !shape.test(written)) return false;
  if (count === tokens || count === 1) return true;
  return kind === 'name' || kind === 'place'
    ? /^\p{Lu}\p{L}*['’ -]\p{Lu}\p{L}*$/u.test(written)
    : key.length >= 7 && !/^\d{1,3}\/\d{1,3}\b/.test(written);
}

/** Whether a single token that matches an identifier means something else here. */
function isInnocent(found: Found, kind: IdentifierKind): boolean {
  const { text, before, after } = found;
  if (/^\d+$/.test(text)) return BEFORE_UNIT.test(after) || /\d\.$/.test(before);
  if (kind === 'id' || kind === 'contact') return false;
  // Ng is a name; ng and NG are not.
  if (/^[a-z]{1,2}$/i.test(text) && (!/^[A-Z][a-z]$/.test(text) || /^:? ?\d/.test(after))) return true;
  return isOnlyAWord(found);
}

/** Finds the chart's own identifiers, in any case, order, accent and punctuation, in one pass. */
export function knownRule(known: Map<string, IdentifierKind>): Rule {
  const distinct = new Map(
    spellingsOf(known).map((each) => [`${each.kind} ${each.key} ${each.tokens} ${String(each.shape)}`, each]),
  );
  const byKey = groupBy(
    [...distinct.keys()].sort().map((label) => distinct.get(label)!),
    ({ key }) => key,
  );
  const keys = [...byKey.keys()].sort();
  const openings = new Set(keys.flatMap((key) => [1, 2, 3].map((length) => key.slice(0, length))));

  function opensAKey(start: string): boolean {
    if (!openings.has(start.slice(0, 3))) return false;
    let [low, high] = [0, keys.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (keys[middle]! < start) low = middle + 1;
      else high = middle;
    }
    return keys[low]?.startsWith(start) ?? false;
  }

  const [token, following] = [tokenPattern(), tokenPattern()];

  return (text, spans) => {
    let last: (Span & { isSure: boolean }) | undefined;

    function note(start: number, end: number, kind: IdentifierKind, count: number): void {
      const found = foundAt(text, start, end);
      const span = { start, end, replacement: `[${kind}]`, isSure: count > 1 || !isInnocent(found, kind) };
      // Beside another part of a name, a doubtful word is a name too: NG, ILSE.
      const isPair = kind === 'name' && last?.replacement === '[name]' && last.isSure !== span.isSure;
      const doubtful = span.isSure ? last : span;
      if (isPair && start - last!.end <= 2 && /^,? $/.test(text.slice(last!.end, start)))
        if (/^\p{Lu}/u.test(text[doubtful!.start]!)) spans.push(doubtful!);
      last = span;
      if (!span.isSure) return;
      const [left, right] =
        kind === 'name' ? [INITIALS_BEFORE.exec(found.before), INITIAL_AFTER.exec(found.after)] : [];
      spans.push({ ...span, start: start - (left?.[0].length ?? 0), end: end + (right?.[0].length ?? 0) });
    }

    token.lastIndex = 0;
    for (let first = token.exec(text); first; first = token.exec(text)) {
      let key = fold(first[0]);
      let end = token.lastIndex;
      for (let count = 1; count <= MOST_TOKENS && opensAKey(key); count += 1) {
        const written = text.slice(first.index, end);
        for (const spelling of byKey.get(key) ?? [])
          if (fits(spelling, written, count)) note(first.index, end, spelling.kind, count);
        following.lastIndex = end;
        const next = following.exec(text);
        if (!next || next.index - end > WIDEST_GAP) break;
        key += fold(next[0]);
        end = following.lastIndex;
      }
    }
  };
}
