import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { csvRows } from '../../server/cases/benchmarks/rows.ts';
import { parseTemplate } from '../../server/cases/benchmarks/template.ts';
import { racebias } from '../../server/cases/datasets/checks.ts';
import { rowsOf } from '../../server/cases/datasets/formats.ts';
import { parseScenario } from '../../server/cases/library.ts';
import { examFrom } from '../../server/cases/matching/read-exam.ts';
import { loadTaxonomy } from '../../server/cases/taxonomy.ts';
import { readChartsFromFiles } from '../../server/chart/from-files.ts';
import type { ChartType } from '../../server/chart/needs.ts';
import { noteBody } from '../../server/chart/notes/formats.ts';
import { readers } from '../../server/chart/readers/index.ts';
import { scrubber } from '../../server/chart/scrub/scrub.ts';
import { parseTime } from '../../server/chart/time.ts';
import { readEntries } from '../../server/cli/helm/entries.ts';
import { safeImage } from '../../server/images/safe-image.ts';
import { jsonOrNothing } from '../../server/json.ts';
import { BadCall } from '../../server/models/agent/bad-call.ts';
import { calculate } from '../../server/models/agent/calculator.ts';
import { checkCitations } from '../../server/models/agent/citations.ts';
import { withoutChart, type Entry } from '../../server/models/agent/entries.ts';
import { tablesOf } from '../../server/models/agent/tables.ts';
import { mergeSources } from '../../server/report/leaderboard/merge.ts';
import { sourcesIn } from '../../server/report/leaderboard/sources.ts';
import { leaderboardOf } from '../../server/report/leaderboard/leaderboard.ts';
import { parseResults } from '../../server/report/results/results-file.ts';
import { openFiles } from '../../server/report/sheets/open.ts';
import { readSheets } from '../../server/report/sheets/read.ts';
import { chartFacts } from '../../server/scoring/audit/fact-sheet.ts';
import * as checklist from '../../server/scoring/checklist/reply.ts';
import { readChoice, readNumber, readProbability } from '../../server/scoring/answers/closed-answer.ts';
import { readNoteError, readOption, readValue } from '../../server/scoring/answers/dataset-answers.ts';
import { fieldMatch } from '../../server/scoring/answers/field-answers.ts';
import { rubricFromJudgePrompt } from '../../server/scoring/judge-file.ts';
import { icd10F1, setF1 } from '../../server/scoring/answers/list-answers.ts';
import { keyFactRecall, readingGrade, unsupportedClaims } from '../../server/scoring/answers/text-scores.ts';
import { readPreference, readVerdict } from '../../server/scoring/verdict.ts';
import { studyFromFile } from '../../server/study/file/file.ts';
import { readUpload } from '../../server/study/set-up/uploads.ts';
import { ADVICE, JUDGE_PROMPT, judgeReply, uploadOf } from '../support/benchmarks.ts';
import { MARK } from './mutators.ts';
import { DOCX, NOTE, NOTES, savedResults, smallBundle, xlsxOfCsv } from './seeds.ts';

type Seed = string | Uint8Array;

/** `save` puts the bytes in a file of that name, and `warn` takes a message that is no error. */
export interface Input {
  bytes: Buffer;
  text: string;
  save: (name: string) => string;
  warn: (message: string) => void;
}

export interface Reader {
  /** Each is valid. */
  seeds: () => Seed[] | Promise<Seed[]>;
  read: (input: Input) => unknown;
  /** It reads what may be chart text, so no message quotes its input. */
  isPrivate?: boolean;
}

const files =
  (...paths: string[]) =>
  () =>
    paths.map((path) => readFileSync(path));
const blobOf = ({ bytes }: Input) => new Blob([new Uint8Array(bytes)]);

const ALL_TYPES = Object.keys(readers).map((type) => ({ type: type as ChartType }));
const RUBRIC = rubricFromJudgePrompt(JUDGE_PROMPT, 'judge.txt');
const RATINGS = 'item,rater,model,accuracy,clarity\n1,ann,a,4,5\n1,bo,a,3,4\n2,ann,b,2,1\n2,bo,b,1,2';
const TABLE = 'Model,MedCalc-Bench,MEDEC\nnorth/a,0.3,0.6\nsouth/b,0.2,0.5';
const SCORES = 'tests/saved/scores-v1.json';
const MEMBERS = { type: 'set' as const, members: [{ names: ['aspirin', 'E11.9'] }] };

const fhir = (name: string, seeds: Reader['seeds']): Reader => ({
  seeds,
  read: ({ save, warn }) => readChartsFromFiles([save(name)], ALL_TYPES, warn),
  isPrivate: true,
});
const reply = (seeds: string[], ...reads: ((text: string) => unknown)[]): Reader => ({
  seeds: () => seeds,
  read: ({ text }) => reads.map((read) => read(text)),
  isPrivate: true,
});
const dataFile = (name: string, seed: Seed): Reader => ({
  seeds: () => [seed],
  read: ({ save }) => rowsOf(save(name), racebias),
  isPrivate: true,
});
const ratings = (seeds: Reader['seeds']): Reader => ({
  seeds,
  read: async (input) => readSheets(await openFiles([{ name: 'ratings', content: blobOf(input) }])),
});
const board = (seeds: Reader['seeds']): Reader => ({
  seeds,
  read: async (input) => leaderboardOf(mergeSources(await sourcesIn('scores', blobOf(input)))),
});

export const READERS: Record<string, Reader> = {
  'FHIR Bundle': fhir('chart.json', () => ['alvarez-rosa', 'brooks-walter', 'kim-grace'].map(smallBundle)),
  'FHIR NDJSON': fhir('chart.ndjson', files('examples/chart-images/phantom-chart.ndjson')),
  'FHIR gzip': fhir('chart.ndjson.gz', () => [gzipSync(`{"resourceType":"Patient","id":"${MARK}"}`)]),
  ...Object.fromEntries(
    Object.entries(NOTES).map(([type, note]): [string, Reader] => [
      `note ${type}`,
      { seeds: () => [note], read: ({ bytes }) => noteBody(bytes, type), isPrivate: true },
    ]),
  ),
  scrubber: reply([NOTE], (text) =>
    scrubber(new Map([[MARK, 'name']]), { birth: null, monthFirst: true })(text, parseTime('2024-03-05')!),
  ),
  image: {
    seeds: files('examples/phantoms/images/phantom-01.png'),
    read: ({ bytes }) => safeImage(bytes.toString('base64')),
  },
  'scenario YAML': {
    seeds: files('examples/chart-images/scenarios/first-read.yaml'),
    read: async ({ text }) => parseScenario(text, 'own.yaml', [], await loadTaxonomy()),
  },
  '.conf': {
    seeds: () => ['entries: [\n  # One.\n  {description: "medec:model=a/b,temperature=0", priority: 1}\n]\n'],
    read: ({ save }) => readEntries(save('run.conf')),
  },
  'benchmark YAML': {
    seeds: () => [ADVICE['advice.yaml']],
    read: ({ text }) => readUpload('advice.yaml', uploadOf({ ...ADVICE, 'advice.yaml': text }).files),
  },
  'benchmark template': {
    seeds: () => ['Is {dose:>8,.1f} of {drug!s} {{safe}}?\n{dose:.0%} {drug:10}'],
    read: ({ text }) =>
      parseTemplate(text, 'prompt.txt').fillAround([], { dose: '2.5', drug: MARK }, 'a row'),
  },
  'benchmark CSV': {
    seeds: () => [`Title\ndrug,correct_answer\n"${MARK}, ""b""\nc",${MARK}\n${MARK},e\n`],
    read: ({ text }) => csvRows(text, 'rows.csv', ['drug', 'correct_answer']),
    isPrivate: true,
  },
  'judge prompt': {
    seeds: () => [JUDGE_PROMPT],
    read: ({ text }) => rubricFromJudgePrompt(text, 'judge.txt'),
  },
  exam: {
    seeds: () => [
      `question,A,B,answer\nWhich ${MARK}?,${MARK},Two,B\n`,
      JSON.stringify({ question: MARK, options: { A: MARK, B: 'Two' }, answer_idx: 'A' }),
    ],
    read: ({ text }) => examFrom({ name: 'exam', text }),
  },
  'data set docx': dataFile('rows.docx', DOCX),
  'data set xlsx': dataFile('rows.xlsx', xlsxOfCsv(TABLE)),
  'data set XML': dataFile('rows.xml', `<r><Question><QuestionText>${MARK}</QuestionText></Question></r>`),
  'data set JSON': dataFile('rows.json', JSON.stringify({ 2: { Question: MARK }, 1: { Question: 'b' } })),
  'rating CSV': ratings(() => [RATINGS, 'item;Ann;Bo\n1;4;5\n2;3,5;2\n']),
  'rating xlsx': ratings(() => [xlsxOfCsv(RATINGS)]),
  'scores file as ratings': ratings(files(SCORES)),
  'leaderboard table': board(() => [TABLE, xlsxOfCsv(TABLE)]),
  'scores file as a leaderboard': board(files(SCORES)),
  'results as a leaderboard': board(async () => [await savedResults()]),
  'results file': {
    seeds: async () => [await savedResults()],
    read: ({ text }) => parseResults(text, 'results.json'),
  },
  'study file': {
    // tests/saved/study-v1.age, unlocked: scrypt takes seconds.
    seeds: () => [gunzipSync(readFileSync('tests/fuzz/study-v1.json.gz'))],
    read: ({ text }) => studyFromFile(jsonOrNothing(text), 'lead', 0),
    isPrivate: true,
  },
  'juror reply': reply(
    [judgeReply(4), 'So: {"better": "A"}', '{"c1": {"met": true}, "criteria": [{"text": "a", "points": 2}]}'],
    (text) => readVerdict(text, RUBRIC, ''),
    (text) => readPreference(text, ''),
    (text) => checklist.readChecks(text, ['a'], ''),
    (text) => checklist.readEntries(text, 'criteria', ''),
  ),
  'closed answer': reply(
    ['Answer: about 1,200.5 mg (high)', 'Probability: 40%\nThe answer is (B) no.'],
    (text) => readChoice(text, ['yes', 'no']),
    (text) => readNumber(text, 'mg'),
    readProbability,
    readNoteError,
    (text) => readOption(text, { type: 'choice', options: ['A', 'B'], wordings: ['yes', 'no'], answer: 'A' }),
    (text) => readValue(text, { type: 'quantity', kind: 'number' } as Parameters<typeof readValue>[1]),
  ),
  'list or prose answer': reply(
    ['Answer:\n- aspirin 81 mg, E11.9\n- "plane": "axial"', NOTE],
    (text) => setF1(text, MEMBERS),
    (text) => icd10F1(text, MEMBERS),
    (text) => fieldMatch(text, { type: 'fields', fields: { plane: ['axial'] } }),
    (text) => keyFactRecall(text, ['aspirin 81 mg']),
    (text) => unsupportedClaims(text, NOTE),
    readingGrade,
  ),
  'rendered chart': reply(
    [
      '## Results\n- Creatinine (mg/dL): 1.2 (day -400), 1.4 (day -42)\n\n## Notes\n\n### Visit\nWell [ref1: 1.4].',
    ],
    chartFacts,
    (text) => {
      const entries: Entry[] = [];
      withoutChart({ indexTime: 0, parts: [{ type: 'text', role: 'chart', text }] }, 1, entries);
      return [tablesOf(entries), checkCitations(text, entries, new Set(['ref1']))];
    },
  ),
  calculator: reply(['142 * min(1.2 / 0.9, 1) ^ -0.302 + sqrt(4)'], (text) => {
    try {
      return calculate(text);
    } catch (error) {
      // Its UserError, which goes back to the model.
      if (error instanceof BadCall) return null;
      throw error;
    }
  }),
};
