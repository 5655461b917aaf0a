import { exampleScoresheet } from '../../server/report/scoresheets/example.ts';
import type { Scoresheet } from '../../server/report/results/scoresheet.ts';
import { amended, defaultProtocol, newRecord } from '../../server/study/protocol.ts';

const ENTITIES = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#x27;': "'" };

/** What a reader sees, on one line. */
export const textOf = (html: string) =>
  html
    .replace(/<style>[^]*?<\/style>/, '')
    .replace(/<[^>]+>/g, ' ')
    .replace(/&[#\w]+;/g, (entity) => ENTITIES[entity])
    .replace(/\s+/g, ' ');

export const firstPageOf = (html: string) =>
  textOf(/<section class="first[^"]*">[^]*?<\/section>/.exec(html)![0]);

/** As much as page one can be asked to hold: 10 models, 43 scenarios, long names, harms and later changes. */
export function crowdedScoresheet(): Scoresheet {
  const example = exampleScoresheet();
  const models = Array.from(
    { length: 10 },
    (_, at) => `hospital-gateway/scripted-model-${at}-instruct-2026-05-14`,
  );
  const ranked = Array.from({ length: 43 }, (_, at) => ({
    ...example.ranked[0]!,
    id: `s${at}`,
    title: `Medicines to take at home after discharge, variant ${at}`,
    source: 'public' as const,
    cases: 8,
  }));
  const items = ranked.flatMap(({ id: scenario }, task) =>
    [...models, 'baseline/abstain'].flatMap((model, skill) =>
      Array.from({ length: 8 }, (_, patient) => ({
        id: `${scenario}-${skill}-${patient}`,
        case: `${scenario}-${patient}`,
        patient: `P${patient}`,
        scenario,
        model,
        score: task + patient === 0 ? undefined : 5 - 0.1 * skill - ((task + patient * skill) % 4) / 4,
      })),
    ),
  );
  const rated = items.filter(({ scenario, model }) => scenario === 's1' && models.includes(model));
  const scoresOf = (at: number) => ({
    accuracy: 1 + (at % 5),
    completeness: 1 + (at % 4),
    clarity: 1 + (at % 5),
  });
  const long = 'Drafts the discharge medicines list for a pharmacist to check before it is signed. '.repeat(
    6,
  );
  const chosen = { ...defaultProtocol([]), use: long, population: long };
  const eased = { ...chosen, risk: 'moderate' as const, scenarios: { s1: 3, s2: 3, s3: 3, s4: 3 } };
  return {
    ...example,
    ranked,
    items,
    notLlms: ['baseline/abstain'],
    scenarios: Object.fromEntries(ranked.map(({ id, title }) => [id, title])),
    methods: { data: 'synthetic', wasStopped: true, models: [], jurors: [], lead: 'R-AAAAAA' },
    protocol: amended(newRecord(defaultProtocol([]), chosen, 0), eased, 1e12, long),
    verdicts: rated.map(({ id }, at) => ({ item: id, juror: 'p/juror', scores: scoresOf(at + (at % 2)) })),
    answers: ['R-AAAAAA', 'R-BBBBBB'].flatMap((rater, bias) =>
      rated.map(({ id }, at) => ({
        rater,
        screen: id,
        revision: 1,
        startedAt: 1,
        seconds: 60,
        done: true,
        outputs: [
          {
            item: id,
            scores: scoresOf(at + bias * Number(at % 7 === 0)),
            harm: at % 20 === 0 ? 'severe' : 'none',
          },
        ],
      })),
    ),
    resolutions: [{ item: rated[0]!.id, scores: scoresOf(0), harm: 'mild' }],
  };
}
