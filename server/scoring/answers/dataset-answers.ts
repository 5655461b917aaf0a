import { readQuantity } from '../../cases/datasets/quantities.ts';
import { numberIn, plainLines, readChoice, sameText } from './closed-answer.ts';
import type { ReferenceOf } from './reference-of.ts';

// Answers to public data sets, as models word them when they do not keep to "Answer: X".

/** `isLabelled` where the model itself calls the text its answer. */
type Read<Answer> = (text: string, isLabelled: boolean) => Answer | null;

const LABEL = /(?<!(?:incorrect|wrong) )\banswer"?\s*[:：]|<answer>|^#* ?(?:final )?answer(?:$| [-–—] )/gim;
/** "Why this is the best answer:" heads a remark on an answer that is given elsewhere. */
const REMARK_LABEL =
  /^[^\w\n\r\u2028\u2029]*(?:why|explanation|rationale|reason(?:s|ing)?|justification|notes?|comments?)\b[^.:\n]*\banswer ?:/gim;
const PHRASE = /\b(?:answer(?: choice)?|(?:correct|best) (?:option|choice)) (?:is|would be)\b:?/gi;

const afterEach = (text: string, mark: RegExp): string[] =>
  Array.from(text.matchAll(mark), ({ 0: found, index }) =>
    text
      .slice(index + found.length)
      .trimStart()
      .split(/\n|<\/answer>/, 1)[0]!
      .trim(),
  );

/** After the last "Answer:"; else after the last "the answer is"; else the opening or the close. */
function stated<Answer>(
  output: string,
  read: Read<Answer>,
  settle: (firstLine: string, opening: Answer, closing: Answer) => Answer | null = () => null,
): Answer | null {
  const lines = plainLines(output.replace(/\\boxed\b/g, 'Answer: '));
  const text = lines.join('\n');
  const labelled = afterEach(text.replace(REMARK_LABEL, ''), LABEL).at(-1);
  if (labelled !== undefined) return read(labelled, true);
  const phrased = afterEach(text, PHRASE).map((each) => read(each, true));
  const last = phrased.findLast((answer) => answer !== null);
  if (last !== undefined) return last;
  const [remark] = afterEach(text, REMARK_LABEL).slice(-1);
  const remarked = remark === undefined ? null : read(remark, false);
  if (lines.length === 0) return null;
  const [first, final] = [lines[0]!, lines.at(-1)!];
  const opening = read(first, lines.length === 1);
  const closing = read(final.split(/(?<=[a-z\d)][.!]) (?=[A-Z])/).at(-1)!, false) ?? read(final, false);
  if (opening === null || closing === null || opening === closing) return opening ?? closing ?? remarked;
  return settle(first, opening, closing);
}

const OPTION =
  /^(?:option |choice )?["'([]?([A-Z\d])(?:["')\]]*[.:,;]?$|(?:["')\]]+[.:,]?|[.:,]| [-–—]| (?=\(|because|since|is (?:the )?(?:correct|right|best)\b)) ?(.*))/i;
const SECOND_OPTION = /^(?:(?:or|and|\/|&) ?\(?[A-H01]\b|\(?[A-H]\)?(?:$|[.,]| (?:or|and) )|\d)/;
const CHOOSING = /^(?:I(?: would)? (?:choose|select|pick)|the most (?:appropriate|likely) [\w ]+? is):? /i;

/** An option by its label, its wording or both. Two options, or a label with another's wording, are none. */
function optionIn(text: string, isLabelled: boolean, options: string[], wordings: string[]): string | null {
  const worded = (said: string): string[] => options.filter((_, place) => sameText(wordings[place]!, said));
  const [, label, rest = ''] =
    OPTION.exec(
      text.replace(/^([A-Z\d]) (?=\w)/, (start, own: string) =>
        worded(text.slice(2)).includes(own) ? `${own}. ` : start,
      ),
    ) ?? [];
  const option = options.find((each) => each === label?.toUpperCase());
  if (option && (!rest || worded(rest).includes(option))) return option;
  // "E. coli" is a wording, and no label.
  const [only, ...same] = worded(text);
  if (only) return same.length > 0 ? null : only;
  if (option) return isLabelled && worded(rest).length === 0 && !SECOND_OPTION.test(rest) ? option : null;
  const wording = readChoice(text, wordings.filter(Boolean));
  return wording === null ? null : options[wordings.indexOf(wording)]!;
}

export const readOption = (output: string, { options, wordings }: ReferenceOf<'choice'>): string | null =>
  wordings
    ? stated(
        output,
        (text, isLabelled) =>
          optionIn(text, isLabelled, options, wordings) ??
          optionIn(text.replace(CHOOSING, ''), false, options, wordings),
      )
    : readChoice(output, options);

const VALUE =
  /(?:^|[:=≈]|\b(?:is|of|be) )\s*(?:["'[]\s*)?(?:(?:about|approximately|approx\.?|around|roughly|~)\s*)?([-+]?(?:\d[\d,]*\d|\d)?\.?\d*(?<=\d))(.*)/i;
/** The figures that belong to a unit or to the top of a scale. */
const NO_VALUE = /1\.73|H2O|m\^?2|\b24 ?h|\b10[- ]year|^(?: points)? ?(?:\/|out of) ?\d+/gi;
/** In "4 points, risk = 4.8%" the equation belongs to the remark. */
const VALUE_THEN_REMARK =
  /^([-+]?\d[\d.,]*[\p{L}%/ ]*)[,;] (?:which|with|indicat|correspond|meaning|[\p{L} -]*(?:risk|mortality)).*/iu;

/** One number, perhaps named or worked out, with any unit and remark. A range or a bound is none. */
function valueIn(text: string): number | null {
  const result = text
    .replace(/(?<=.) ?\((?!or |to )[^()]*\)/g, '')
    .replace(VALUE_THEN_REMARK, '$1')
    .replace(/^.*(?=[=≈])/, '');
  const [, digits, rest = ''] = VALUE.exec(result.replace(/–(?=\d)/g, '-')) ?? [];
  const [unit = ''] = rest.replace(NO_VALUE, '').split(/[,;.] (?!or |\d)| [-–—] (?=\p{L})/u);
  return digits === undefined || /\d|\bor (?:more|less|\w+er)\b/.test(unit) ? null : numberIn(digits);
}

export const readValue = (output: string, { kind }: ReferenceOf<'quantity'>): number | null =>
  stated(
    output,
    (text, isLabelled) => {
      // The first step of a numbered list is no answer.
      if (/^\d+[.)] /.test(text) && !isLabelled) return null;
      return kind === 'number' ? valueIn(text) : readQuantity(text, kind);
    },
    // Working opens with an input and closes with the result, unless the result stands first.
    (firstLine, opening, closing) => (/^[-(]?\d/.test(firstLine) ? opening : closing),
  );

const NO_ERROR =
  /^["'(]?(?:(?:correct|none)\b["')]?(?:$|[.!,;(]| [-–—(])|(?:there (?:is|are) |i (?:found|find|see) )?no (?:medical )?errors?\b|(?:the |this )(?:note|text) (?:is (?:correct|right)|(?:has|holds|contains) no (?:medical )?errors?)\b)(?!.*\b(?:but|except|however)\b)/i;
const SENTENCE =
  /^["'(]?(?:(?:(?:the |an )?error (?:is )?in )?sentence (?:id |number )?:? ?)?#?(\d+)(?!\d|\.\d|,? (?:or|and) \d)/i;

/** The number of the wrong sentence, or "none". A refusal is neither. */
export const readNoteError = (output: string): number | 'none' | null =>
  stated<number | 'none'>(output, (text, isLabelled) => {
    if (NO_ERROR.test(text)) return 'none';
    // A step of a numbered list, or "3 months ago", names no sentence.
    const sentence = /^\d+(?:[.)] | [a-z])/.test(text) && !isLabelled ? undefined : SENTENCE.exec(text)?.[1];
    return sentence === undefined ? null : Number(sentence);
  });
