/** Names that one maker uses for its models, where they do not share a first word. */
const FAMILIES: [family: string, names: RegExp][] = [
  ['deepseek', /deepseek/],
  ['gpt', /gpt|(?<![a-z\d])o[1-9](?![a-z\d])/],
  ['claude', /claude|(?<![a-z])(opus|sonnet|haiku)(?![a-z])/],
  ['gemini', /gemini|gemma|(?<![a-z])(med)?palm/],
  ['llama', /(?<!o)llama/],
  ['mistral', /(mi[sx]|minis|magis|codes)tral/],
  ['qwen', /qwen|qwq/],
];

/** By the model's name and not its provider: one host may serve many makers, and one maker many hosts. */
export function familyOf(modelId: string): string {
  const name = modelId.toLowerCase().split('/').at(-1)!;
  return FAMILIES.find(([, names]) => names.test(name))?.[0] ?? /\p{L}+/u.exec(name)?.[0] ?? name;
}

export interface Writer {
  id: string;
  members?: { id: string }[];
}

/** A team has its members' families, and none where they are not known: its own name says nothing. */
export function familiesOf(modelId: string, models: Writer[]): string[] {
  if (!modelId.startsWith('team/')) return [familyOf(modelId)];
  const members = models.find(({ id }) => id === modelId)?.members ?? [];
  return [...new Set(members.map(({ id }) => familyOf(id)))];
}
