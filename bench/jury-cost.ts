// The jury's input cost with and without caching. A simulation: a loopback server applies each provider's
// published cache rules to the requests of a real run. No model is called.
import type { Case } from '../server/cases/case.ts';
import { createCatalog } from '../server/models/catalog.ts';
import { providerConfigSchema } from '../server/models/provider-config.ts';
import { jurorFor } from '../server/scoring/jury.ts';
import { defaultRubric } from '../server/scoring/rubric.ts';
import { runCases } from '../server/study/run/run.ts';
import { CACHE_RULES, startCachingProvider } from '../tests/support/caching-provider.ts';

const CASES = 20;

const caseOf = (index: number, tokens: number): Case => ({
  id: `c${index}`,
  scenario: 'summary',
  patients: [],
  turns: [
    {
      indexTime: null,
      parts: [
        { type: 'text', role: 'chart', text: ''.padEnd(4 * tokens, `- Creatinine: 1.${index} (day -42)\n`) },
        { type: 'text', role: 'question', text: 'Summarise this chart.' },
      ],
    },
  ],
  reference: { type: 'text', text: 'Stable kidney function.', keyFacts: [] },
  referenceShown: true,
  metrics: ['jury_score'],
  maxOutputTokens: 500,
  purpose: 'main',
  omitted: [],
});

async function shares(tokens: number, models: number): Promise<Record<string, string>> {
  const server = await startCachingProvider();
  const provider = (kind: string) => providerConfigSchema.parse({ kind, baseUrl: server.baseUrl });
  const catalog = createCatalog({ openai: provider('openai'), anthropic: provider('anthropic') }, {});
  const { stopped } = await runCases({
    cases: Array.from({ length: CASES }, (_, index) => caseOf(index, tokens)),
    candidates: Array.from({ length: models }, (_, index) => catalog.candidate(`openai/model-${index}`)),
    jurors: Object.entries(CACHE_RULES).map(([name, { kind }]) => jurorFor(`${kind}/${name}`, catalog)),
    rubric: defaultRubric,
    signal: new AbortController().signal,
  });
  await server.close();
  if (stopped) throw new Error(stopped);
  return Object.fromEntries(
    Object.keys(CACHE_RULES).map((name) => [
      name,
      (server.bills[name]!.billed / server.bills[name]!.uncached).toFixed(2),
    ]),
  );
}

const rows: Record<string, Record<string, string>> = {};
for (const [tokens, models] of [
  [20_000, 4],
  [8000, 4],
  [2000, 4],
  [8000, 2],
  [8000, 1],
] as const)
  rows[`${tokens} tokens, ${models} models`] = await shares(tokens, models);
console.log(`Simulated jury input cost, as a share of the uncached cost (${CASES} cases)`);
console.table(rows);
