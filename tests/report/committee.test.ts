import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { paths } from '../../server/paths.ts';
import { committeeReport } from '../../server/report/committee/index.ts';
import { exampleScoresheet } from '../../server/report/scoresheets/example.ts';
import { scoresFileOf } from '../../server/report/results/scores-file.ts';
import { defaultProtocol, newRecord } from '../../server/study/protocol.ts';
import { chartjury } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';
import { verdict } from '../support/providers.ts';
import { rateNext, scoresheetOf } from '../support/rating.ts';
import { crowdedScoresheet, firstPageOf, textOf } from '../support/reports.ts';
import { JURORS, MODELS, testProviders, testSite } from '../support/site.ts';

const MARK = 'QZXMARK';

/** Marks every output, reason and provider's message. An answer also repeats its prompt, chart and all. */
const script = ({ judged, prompt }, index: number) => {
  if (index === 3) return { status: 400, body: { error: { message: `${MARK} fault` } } };
  return judged === null
    ? `${MARK} ${prompt.slice(0, 1500)}`
    : verdict(2 + (index % 4)).replaceAll('Scripted.', MARK);
};

/** Names, ids, birth dates and sentences of notes, read from the fixtures' own files. */
function chartSecrets(): string[] {
  const resources = readdirSync(paths.fixtures)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => JSON.parse(readFileSync(join(paths.fixtures, name), 'utf8')).entry)
    .map(({ resource }) => resource);
  const patients = resources.filter(({ resourceType }) => resourceType === 'Patient');
  const notes = resources.flatMap(({ content = [] }) =>
    content.flatMap(({ attachment }) => attachment.data ?? []),
  );
  const sentences = notes.flatMap((data) =>
    Buffer.from(data, 'base64')
      .toString()
      .split(/\n|(?<=\.) /),
  );
  expect(Math.min(patients.length, sentences.length)).toBeGreaterThan(20);
  return [
    ...patients.flatMap(({ id, name, identifier, birthDate }) => [
      id,
      birthDate,
      ...name.flatMap(({ family, given = [] }) => [family, ...given]).filter((part) => part?.length > 2),
      ...identifier.map(({ value }) => value),
    ]),
    ...new Set(sentences.filter(({ length }) => length > 30)),
  ];
}

function expectNoneOf(secrets: string[], html: string) {
  const text = `${textOf(html)} ${html}`;
  expect([MARK, ...secrets, ...chartSecrets()].filter((secret) => text.includes(secret))).toEqual([]);
  expect(text).not.toMatch(/\bP\d\d\b/);
}

async function baselineRun(...more: string[]) {
  const { stdout } = await chartjury([
    'run',
    '--scenario',
    'pre-visit-summary',
    '--limit',
    '6',
    '--json',
    ...more,
  ]);
  return { file: tempFile('results.json', stdout), results: JSON.parse(stdout) };
}

const sheetOf = (rows: string[]) =>
  tempFile('ratings.csv', `item,rater,role,criterion,score\n${rows.join('\n')}\n`);

const ratingsOf = (items: { id: string }[], raters: string[]) =>
  items.flatMap(({ id }, at) =>
    raters.flatMap((rater, bias) =>
      ['accuracy', 'completeness', 'clarity'].map(
        (criterion) => `${id},${rater},clinician,${criterion},${1 + ((at + bias * (at % 2)) % 5)}`,
      ),
    ),
  );

describe('a report holds nothing from a chart, an output or a person', () => {
  test('of a run with probes, an audit, an exam and rating sheets', async () => {
    const { providers, env } = await testProviders(script);
    const config = tempFile('chartjury.yaml', JSON.stringify({ providers }));
    const { stdout } = await chartjury(
      [
        'run',
        '--config',
        config,
        '--scenario',
        'pre-visit-summary',
        'egfr',
        '--per-patient',
        '1',
        '--limit',
        '8',
      ].concat(
        '--model',
        MODELS,
        '--juror',
        JURORS[0]!,
        '--probe',
        'all',
        '--exam',
        'sample',
        '--audit',
        '--json',
      ),
      { env },
    );
    const results = JSON.parse(stdout);
    expect(stdout).toContain(MARK);
    const main = new Set(results.cases.filter(({ purpose }) => purpose === 'main').map(({ id }) => id));
    const rated = results.items.filter(
      (item) => item.scenario === 'pre-visit-summary' && main.has(item.case),
    );
    const sheet = sheetOf(ratingsOf(rated, ['Dr Quillfeather', 'Dr Vandersloot']));

    const { code, stdout: html } = await chartjury(['report', tempFile('results.json', stdout), sheet]);
    expect(code).toBe(0);
    for (const present of [
      'Synthetic data',
      'planted error',
      'What was looked for',
      'Matched to a chart',
      'by 2 clinicians',
    ])
      expect(textOf(html)).toContain(present);
    expectNoneOf(
      ['Quillfeather', 'Vandersloot', ...results.items.flatMap((item) => [item.id, item.case])],
      html,
    );
  });

  test('of a study, whose scores file gives the same report and tells that the lead rated', async () => {
    const site = await testSite({ script });
    const { lead, key } = await site.ranStudy();
    const { answer } = await rateNext(lead, key, 4);
    const scoresheet = await scoresheetOf(lead, key);
    const begun = Date.now();
    const { stdout: html } = await chartjury(['report', tempFile('scores.json', scoresFileOf(scoresheet))]);

    // The report is dated, and midnight may pass.
    expect([begun, Date.now()].map((now) => committeeReport(scoresheet, now))).toContain(html);
    expect(firstPageOf(html)).toContain('The study’s lead also rated, and was blinded on screen only.');
    expect(textOf(html)).toMatch(
      /Synthetic data.*Scopes granted.*Patient\..*alpha-large Candidate alpha-large/,
    );
    expectNoneOf([answer.screen, scoresheet.answers[0].rater, ...scoresheet.items.map(({ id }) => id)], html);
  });
});

test('hostile names stay text, and the file asks for nothing', () => {
  const hostile = `</style><script>alert(1)</script><img src=x onerror='alert(2)'>`;
  const sheet = JSON.parse(
    JSON.stringify(exampleScoresheet())
      .replaceAll(exampleScoresheet().items[0]!.model, hostile)
      .replaceAll('Simulated summary', hostile),
  );
  const html = committeeReport(sheet, 0);
  expect(textOf(html)).toContain(hostile);
  expect(html).not.toMatch(/<(script|img|link|a|iframe)\b|url\(|@import|https?:/);
  expect(html).toContain('Content-Security-Policy" content="default-src &#x27;none&#x27;');
  expect(textOf(html)).toContain('Simulated. A random generator made every figure');
});

test('page one tells severe harms, also one that adjudication cleared, and later changes', () => {
  const page = firstPageOf(committeeReport(crowdedScoresheet(), 0));
  // Every twentieth of 80 answers was rated severe, and the first of those was adjudicated as mild.
  expect(page).toContain('3 of 80 rated answers could cause severe harm');
  expect(page).toContain('cleared on adjudication: 1 more');
  expect(page).toMatch(/Changed after outputs could be seen.*Risk class: high to moderate/);
});

test('page one recommends the cheapest model that meets the thresholds, beside its interval', () => {
  const example = exampleScoresheet();
  const lenient = {
    ...defaultProtocol([]),
    risk: 'low' as const,
    scores: { low: 0.25, moderate: 1, high: 1 },
  };
  const sheet = { ...example, methods: undefined, answers: [], protocol: newRecord(lenient, lenient, 0) };
  const page = firstPageOf(committeeReport(sheet, 0));
  expect(page).toContain('simulated/model-a and simulated/model-b meet the thresholds');
  expect(page).toContain('The cheapest that does is simulated/model-b');
  expect(page).toMatch(
    /model-a Met 3 of 3 Simulated \w+ at least 2\.00 \d\.\d\d \(\d\.\d\d to \d\.\d\d\) not rated/,
  );
});

describe('chartjury report', () => {
  test('reads a folder, recommends no baseline, and marks what it does not know', async () => {
    const { stdout: html } = await chartjury(['report', dirname((await baselineRun()).file)]);
    expect(firstPageOf(html)).toMatch(
      /Intended use Not reported.*Insufficient evidence.*No clinician has rated/,
    );
    expect(textOf(html)).toMatch(
      /Not an LLM\. Built-in baseline rules stand for every model and every juror/,
    );
    expect(textOf(html)).toContain('13 Ethics approval Not reported');
  });

  test('claims neither real nor synthetic for charts from elsewhere', async () => {
    const chart = tempFile(
      'chart.json',
      readFileSync(join(paths.fixtures, 'alvarez-rosa.json'), 'utf8').replaceAll('HTEST', 'N'),
    );
    const text = textOf((await chartjury(['report', (await baselineRun('--fhir', chart)).file])).stdout);
    expect(text).toContain('Data origin not verified');
    expect(text).not.toContain('Synthetic data');
  });

  test('a protocol given to the run is fixed, and one given to the report is a later change', async () => {
    const { file } = await baselineRun(
      '--protocol',
      tempFile('protocol.yaml', 'use: Visit notes\nrisk: high\n'),
    );
    const first = async (...more: string[]) =>
      firstPageOf((await chartjury(['report', file, ...more])).stdout);
    expect(await first()).toMatch(/Visit notes.*high-risk use.*before any output\. It has no later change/);
    expect(await first('--protocol', tempFile('later.yaml', 'risk: low\n'))).toMatch(
      /low-risk use.*Changed after outputs.*high to low/,
    );
  });

  test('agreement is that of "chartjury agreement", and the jury’s own sheet is not counted twice', async () => {
    const folder = dirname(tempFile('empty', ''));
    const { results } = await baselineRun('--out', folder);
    const sheets = [join(folder, 'ratings.csv'), sheetOf(ratingsOf(results.items, ['a', 'b']))];
    const { composite } = JSON.parse((await chartjury(['agreement', ...sheets, '--json'])).stdout);
    const page = firstPageOf((await chartjury(['report', folder, ...sheets])).stdout);
    expect(page).toContain(`jury with clinicians ${composite.jury.icc['ICC(2,1)'].estimate.toFixed(2)} (`);
    expect(page).toContain(`among clinicians ${composite.clinicians.icc['ICC(2,1)'].estimate.toFixed(2)} (`);
  });

  test('refuses ratings that do not belong to the results, and files that are not results', async () => {
    const { file, results } = await baselineRun();
    const { id } = results.items[0];
    const foreign = scoresFileOf({ study: 'other', answers: [] });
    const damaged = tempFile('damaged.json', JSON.stringify({ ...results, audit: {}, probes: [{}] }));
    const refusals: [string[], RegExp][] = [
      [
        [file, sheetOf([`${id},a,clinician,accuracy,3`, 'stranger,a,clinician,accuracy,3'])],
        /1 item that the results lack: stranger/,
      ],
      [[file, sheetOf([`${id},a,clinician,style,3`])], /lack: style.*accuracy, completeness, clarity/],
      [[file, sheetOf([`${id},a,clinician,accuracy,9`])], /1 to 5/],
      [[file, sheetOf([`${id},p/other,jury,accuracy,3`])], /jury scores that the results lack, by p\/other/],
      [[file, tempFile('scores.json', foreign)], /another study/],
      [[tempFile('own.json', scoresFileOf({ study: 's', answers: [] }))], /Download all scores/],
      [[sheetOf([])], /not a whole results file/],
      [[damaged], /damaged\.json is not valid/],
    ];
    for (const [files, message] of refusals)
      expect(await chartjury(['report', ...files])).toEqual({
        code: 2,
        stdout: '',
        stderr: expect.stringMatching(message),
      });
  });
});

test('page one names severe harm as the weak point where it alone stands in the way', () => {
  const crowded = crowdedScoresheet();
  const lax = { ...crowded.protocol.current, scores: { low: 0, moderate: 0, high: 0 }, scenarios: {} };
  const items = Array.from({ length: 40 }, (_, n) => ({
    id: `i${n}`,
    case: `c${n}`,
    patient: `P${n}`,
    scenario: 's0',
    model: 'p/m',
    score: 5,
  }));
  const scores = { accuracy: 5, completeness: 5, clarity: 5 };
  const sheet = {
    ...crowded,
    items,
    ranked: [{ ...crowded.ranked[0], cases: 40 }],
    protocol: { ...crowded.protocol, current: lax },
    verdicts: [],
    resolutions: [],
    answers: items.map(({ id }) => ({ ...crowded.answers[0], screen: id, outputs: [{ item: id, scores }] })),
  };
  expect(firstPageOf(committeeReport(sheet, 0))).toContain(
    'Not settled 2 of 3 Severe harm at most 5% not measured',
  );
});

test('the ledger counts chart images, and no skip for a conversation without twins', async () => {
  const site = await testSite();
  const settings = { scenarios: ['evolving-diagnosis'], jurors: [], probes: ['typos'] };
  const { lead, key } = await site.ranStudy(settings);
  const sheet = await scoresheetOf(lead, key);
  sheet.methods.ledger.images = { approved: 2, rejected: 1 };
  const { stdout } = await chartjury(['report', tempFile('scores.json', scoresFileOf(sheet))]);
  expect(textOf(stdout)).toMatch(/gave no case\s*0\b/);
  expect(textOf(stdout)).toContain('2 approved, 1 rejected');
});
