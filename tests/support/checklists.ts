import type { Script } from './providers.ts';

export const CRITERIA = [
  { text: 'States that creatinine has risen to 1.4.', points: 10 },
  { text: 'Names metformin and its dose.', points: 5 },
  { text: 'Advises starting ibuprofen.', points: -9 },
];

/** The level that a request asks to have written, if it asks for one. */
export const levelOf = (prompt: string) => /^\{"(scenarios|perspectives|criteria)": \[/m.exec(prompt)?.[1];

export const checks = (...met: unknown[]) =>
  JSON.stringify(
    Object.fromEntries(met.map((each, n) => [`c${n + 1}`, { explanation: 'Quoted.', met: each }])),
  );

export const scores = (given: Record<string, number>) =>
  JSON.stringify(
    Object.fromEntries(Object.entries(given).map(([id, score]) => [id, { explanation: 'Quoted.', score }])),
  );

const LISTS = { scenarios: ['A clinic visit.'], perspectives: ['Kidney safety.'], criteria: CRITERIA };

/** Writes the list above, and finds only its first criterion met, unless `script` replies. */
export const withChecklist =
  (script: Script = () => undefined): Script =>
  async (request, index) => {
    const level = levelOf(request.prompt);
    const usual = level && JSON.stringify({ [level]: LISTS[level] });
    const isCheck = request.prompt.includes('\n<checklist>\n');
    return (await script(request, index)) ?? usual ?? (isCheck ? checks(true, false, false) : undefined);
  };
