import type { Script } from './providers.ts';

/** Not a model: with tools it works out CKD-EPI 2021 from what SQL returns, and without them it guesses. */
export const egfrScript: Script = ({ tools, toolResults, judged }) => {
  if (judged !== null) return undefined;
  if (tools.length === 0) return '90';
  const [found, worked] = toolResults.map(({ text }) => text);
  const query = `SELECT id, value, (SELECT group_concat(text) FROM entries WHERE section = 'Patient')
    FROM results WHERE name LIKE 'Creatinine%' AND position = 1`;
  if (!found) return { toolCalls: [{ name: 'sql', input: { query } }] };
  if (!found.includes('ref')) return 'No creatinine is on record.';
  const [id, value, patient] = JSON.parse(found.split('\n')[1]!) as [string, number, string];
  if (worked) return `${worked} [${id}: ${value}]`;
  const [k, a, factor] = patient.includes('female') ? [0.7, -0.241, 1.012] : [0.9, -0.302, 1];
  const age = /\d+/.exec(patient)![0];
  const expression = `round(142 * min(${value}/${k}, 1)^${a} * max(${value}/${k}, 1)^-1.2 * 0.9938^${age} * ${factor})`;
  return { toolCalls: [{ name: 'calculate', input: { expression } }] };
};
