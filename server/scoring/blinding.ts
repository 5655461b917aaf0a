import { escapeRegExp } from 'es-toolkit';
import { WITH_TOOLS, withoutTools } from '../models/model-id.ts';

const MASK = '[model]';

// GPT alone is a liver enzyme, and Claude with Bernard or syndrome an eponym.
const FAMILIES = String.raw`Chat ?GPT|GPT(?=[- ]?[3-9](?:\.\d|o|\b(?! *(?:U/|IU|\d))))|Claude(?!['’]?s? (?:Bernard|syndrome))|Gemini|(?:Med)?Gemma|(?:Med-?)?PaLM(?=[- ]?\d)|L[Ll]a[Mm][Aa]|Mi[sx]tral|Deep[Ss]eek|Qwen|Tongyi Qianwen|Grok|Copilot|Phi(?=-\d)|Kimi|GLM(?=-\d)`;
const EDITIONS = String.raw`(?:[- ]?\d+(?:\.\d+)?[a-zB]?\b|-[\w.]*\w| (?:Opus|Sonnet|Haiku|Pro|Flash|Turbo|[Mm]ini|[RV]\d)\b){0,5}`;
const MAKERS = String.raw`Open ?AI|Anthropic|(?:Google )?DeepMind|Meta AI|Mistral AI|Alibaba(?: Cloud)?|xAI|Moonshot AI|Cohere`;
const NAMED = new RegExp(String.raw`\b(?:(?:${MAKERS})\b|(?:${FAMILIES})${EDITIONS}(?![a-z]))`, 'g');

/** Catches makers whose names are ordinary words, and models that are on no list. */
const MADE_BY =
  /(?<=\b(?:AI|LLM|model|assistant|I was|I am|I['’]m),? (?:developed|trained|created|made|built) by )(?:[A-Z][\w&-]* ?){0,2}[A-Z][\w&-]*/g;
const INTRODUCED =
  /(?<=\b(?:I am|I['’]m|My name is) )[\w.-]{2,40}(?=,? an? (?:\w+ ){0,2}(?:AI|LLM|language model)\b)/g;

/**
 * An output as jurors and raters see it: no model names itself or its maker. A name that is in the evidence
 * stays, since every model may repeat it.
 */
export function blinded(output: string, modelIds: string[], evidence: string): string {
  // A name such as "local" or "tiny" is also a word; one with a digit or a joint is not.
  const names = modelIds
    .flatMap((id) => [id, withoutTools(id)])
    .flatMap((id) => [id, id.split('/').at(-1)!])
    .filter((name) => /[a-z].*[\d/_+-]/i.test(name));
  const own = names.toSorted((a, b) => b.length - a.length).map((name) => escapeRegExp(name));
  const patterns = [
    ...(own.length > 0 ? [new RegExp(String.raw`\b(?:${own.join('|')})\b`, 'gi')] : []),
    NAMED,
    MADE_BY,
    INTRODUCED,
  ];
  return patterns
    .reduce(
      (text, pattern) => text.replace(pattern, (name) => (evidence.includes(name) ? name : MASK)),
      output,
    )
    .replaceAll(MASK + WITH_TOOLS, MASK);
}
