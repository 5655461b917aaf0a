import { setMaxListeners } from 'node:events';
import { onTestFinished } from 'vitest';
import type { Case } from '../../server/cases/case.ts';
import { createCatalog } from '../../server/models/catalog.ts';
import { providerConfigSchema } from '../../server/models/provider-config.ts';
import { startProvider, type Script } from './providers.ts';

const CHART = `## Problems
- Chronic kidney disease stage 3: since day -300
- Type 2 diabetes mellitus: since day -900

## Medicines
- Metformin: 500 mg twice daily; ordered day -880

## Results (last 730 days)
- Hemoglobin A1c (%): 8.9 (day -400), 7.4 (day -50)
- Creatinine (mg/dL): 1.2 (day -400), 1.4 (day -42)

## Notes
### Progress note (day -42)
Kidney function has declined slowly. She walks daily. Continue metformin and recheck creatinine.`;

export const caseWith = ({
  chart = CHART,
  question = 'Summarise this chart for the next visit.',
  ...rest
}: Partial<Case> & { chart?: string; question?: string } = {}): Case => ({
  id: 'c1',
  scenario: 'summary',
  patients: ['P01'],
  turns: [
    {
      indexTime: 0,
      parts: [
        { type: 'text', role: 'instructions', text: 'You assist a clinician.' },
        { type: 'text', role: 'chart', text: chart },
        { type: 'text', role: 'question', text: question },
      ],
    },
  ],
  reference: {
    type: 'text',
    text: 'Type 2 diabetes on metformin 500 mg; hemoglobin A1c 7.4. Chronic kidney disease; creatinine 1.4.',
    keyFacts: [],
  },
  referenceShown: true,
  metrics: ['jury_score'],
  maxOutputTokens: 300,
  purpose: 'main',
  omitted: [],
  ...rest,
});

/** A catalog whose provider `p` is a scripted server. Waits between retries are recorded, not waited. */
export async function scriptedCatalog(script?: Script, config = {}) {
  const server = await startProvider(script);
  onTestFinished(() => server.close());
  const waits: number[] = [];
  const p = providerConfigSchema.parse({
    kind: 'openai-compatible',
    baseUrl: server.baseUrl,
    apiKeyEnv: 'TEST_KEY',
    ...config,
  });
  const timing = { now: () => 0, random: () => 0, sleep: async (ms: number) => void waits.push(ms) };
  return { server, waits, catalog: createCatalog({ p }, { TEST_KEY: 'dummy' }, timing) };
}

export const never = new AbortController().signal;
setMaxListeners(0, never);
