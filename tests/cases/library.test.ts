import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { buildCases } from '../../server/cases/build.ts';
import { promptText } from '../../server/cases/case.ts';
import { buildCohortCases } from '../../server/cases/cohort/build.ts';
import { draftAt } from '../../server/cases/draft.ts';
import { stagesFrom } from '../../server/cases/evolving/conversation.ts';
import { loadScenarios } from '../../server/cases/library.ts';
import { endOfRecord, occasions } from '../../server/cases/selectors.ts';
import { loadTaxonomy } from '../../server/cases/taxonomy.ts';
import { readCharts } from '../../server/chart/from-files.ts';
import { typesToRead } from '../../server/chart/needs.ts';
import { viewsOf } from '../../server/chart/view.ts';
import { groupBy } from '../../server/collections.ts';
import { paths } from '../../server/paths.ts';
import { summarise } from '../../server/report/results/summary.ts';
import { metrics } from '../../server/scoring/metrics.ts';
import { classification, scorers } from '../../server/scoring/answers/scorers.ts';
import { stageScorers } from '../../server/scoring/answers/stage-scores.ts';
import { meanOf } from '../../server/stats/mean.ts';
import { scoreAgainstReference } from '../../server/study/run/score-item.ts';

const library = await loadScenarios();
const resources = readdirSync(paths.fixtures)
  .filter((name) => name.endsWith('.json'))
  .flatMap((name) =>
    JSON.parse(readFileSync(join(paths.fixtures, name), 'utf8')).entry.map(({ resource }) => resource),
  );
const people = resources.filter(({ resourceType }) => resourceType === 'Patient');

async function chartsFor(needs) {
  const charts = await readCharts(Readable.from(resources), needs);
  return charts.map((chart, index) => ({ ...chart, code: `P${index}` }));
}

async function build(scenario, charts, changes = {}) {
  const plan = { charts, scenarios: [scenario], perPatient: 3, seed: 1, contextTokens: null, ...changes };
  return scenario.index ? buildCases(plan) : buildCohortCases(plan);
}

// What a study of every scenario would hold.
const charts = await chartsFor(library.flatMap(({ needs }) => needs));

async function answered(cases, outputOf) {
  const items = cases.map((each, index) => ({
    case: each.id,
    model: 'm',
    status: 'ok',
    replies: each.turns.map((_, turn) => outputOf(each, index, turn)),
    scores: {},
  }));
  for (const [index, item] of items.entries()) await scoreAgainstReference(item, cases[index]);
  // A reading grade has no right value, and who is always right may have nothing to revise or abandon.
  return summarise(cases, items).filter(
    ({ metric }) =>
      (scorers[metric] ?? stageScorers[metric] ?? metrics[metric].ofSet) &&
      !['reading_grade', 'revision_rate', 'abandon_rate'].includes(metric),
  );
}

const rightAt = ({ reference }, turn) => (reference.stages?.[turn] ?? reference).text;

const best = ({ metric, scale }) => (metrics[metric].isLowerBetter ? scale.min : scale.max);

const asOf = (timeline, { at, justBefore }) => {
  const isKnown = ({ known }) => known.at <= at - Number(justBefore ?? false);
  const events = timeline.events
    .filter(isKnown)
    .map((event) => ({ ...event, changes: event.changes?.filter(isKnown) }));
  return { ...timeline, diedAt: null, events };
};

const runsOf = (text) => {
  const words = text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  return words.slice(5).map((_, start) => words.slice(start, start + 6).join(' '));
};

const answerOf = ({ reference }) => classification(reference.text, reference).truth;

/** Each patient counts alike, as in a draw of one case each. */
const shareOf = (answer, cases) =>
  meanOf(
    Array.from(groupBy(cases, ({ patients }) => patients[0]).values(), (own) =>
      meanOf(own.map((each) => Number(answerOf(each) === answer))),
    ),
  );

it('covers each of the 22 subcategories, with at least 34 scenarios on 24 patients', async () => {
  const subcategories = Object.values(await loadTaxonomy()).flatMap((own) => Object.keys(own));
  expect(subcategories).toHaveLength(22);
  expect(new Set(library.map(({ subcategory }) => subcategory))).toEqual(new Set(subcategories));
  expect(library.length).toBeGreaterThanOrEqual(34);
  expect(people.length).toBeGreaterThanOrEqual(24);
});

describe.each(library)('$id', async (scenario) => {
  const { cases, traces } = await build(scenario, charts);

  it('gives at least 10 cases', () => expect(cases.length).toBeGreaterThanOrEqual(10));

  it('gives its reference full marks, and an empty or wrong answer less', async () => {
    const right = await answered(cases, (each, _, turn) => rightAt(each, turn));
    expect(right.length).toBeGreaterThan(0);
    for (const row of right) expect([row.metric, row.mean, row.unparsed]).toEqual([row.metric, best(row), 0]);

    const another = ({ reference }, index, turn) =>
      rightAt(
        [...cases.slice(index), ...cases].find(
          (other) =>
            other.reference.text !== reference.text &&
            (reference.type !== 'text' || other.patients[0] !== cases[index].patients[0]),
        ),
        turn,
      );
    for (const outputOf of [() => '', another]) {
      for (const row of await answered(cases, outputOf)) expect(row.mean, row.metric).not.toBe(best(row));
    }
    if (['choice', 'event'].includes(cases[0].reference.type)) {
      expect(right[0].majorityBaseline).toBeLessThan(0.9);
      expect(right[0].balancedAccuracy.estimate).toBe(1);
    }
  });

  if (['choice', 'event'].includes(cases[0].reference.type))
    it('draws each answer as often as the charts hold it', async () => {
      const all = (await build(scenario, charts, { perPatient: 30 })).cases;
      const drawn = [];
      for (let seed = 1; seed <= 8; seed++)
        drawn.push(...(await build(scenario, charts, { perPatient: 1, seed })).cases);
      for (const answer of new Set(all.map(answerOf)))
        expect(Math.abs(shareOf(answer, drawn) - shareOf(answer, all)), answer).toBeLessThan(0.15);
    });

  it('holds only what it declares, and names nobody (promise 2)', async () => {
    const alone = await build(scenario, await chartsFor(scenario.needs));
    expect(alone.cases.map(promptText)).toEqual(cases.map(promptText));
    const used = new Set(
      Object.values(traces).flatMap(({ sources }) => sources.map((source) => source.split('/')[0])),
    );
    expect(typesToRead(scenario.needs)).toEqual(expect.arrayContaining([...used]));

    const identifiers = people.flatMap(({ id, name, identifier, telecom }) => [
      id,
      name[0].family,
      ...[...identifier, ...telecom].map(({ value }) => value),
    ]);
    const text = cases.map((each) => `${promptText(each)} ${each.reference.text}`).join('\n');
    expect(
      identifiers.filter((identifier) => new RegExp(`\\b${identifier.replace(/[+()]/g, '.')}\\b`).test(text)),
    ).toEqual([]);
    expect(text).not.toMatch(/\b(?:20\d\d-\d\d-\d\d|\d\d?\/\d\d?\/20\d\d)\b|\p{Co}/u);
  });

  it.runIf(scenario.stages)('asks each stage the same with its own future cut off (promise 3)', async () => {
    for (const contextTokens of [null, 4200]) {
      const fitting = (await build(scenario, charts, { contextTokens })).cases;
      expect(fitting.length).toBeGreaterThan(5);
      for (const { patients, turns } of fitting) {
        const { timeline } = charts.find(({ code }) => code === patients[0]);
        const { index } = occasions(timeline, scenario.index, scenario.needs).find(
          (found) => found.index.at === turns[0].indexTime,
        );
        for (const [place, turn] of turns.entries()) {
          const past = asOf(timeline, { at: turn.indexTime });
          const known = viewsOf(past, scenario.needs, scenario.latest)(index);
          const told = [...stagesFrom(index, known, { scenario, timeline: past, seed: 1, contextTokens })];
          expect(told[place].turn).toEqual(turn);
        }
      }
    }
  });

  it.runIf(scenario.stages)('leaves any constant answer wrong at two stages in three', () => {
    const stages = cases.flatMap(({ reference }) => reference.stages);
    const answers = groupBy(
      stages.flatMap(({ accepted }) => accepted),
      ([name]) => name,
    );
    for (const [name, { length }] of answers) expect(length / stages.length, name).toBeLessThan(1 / 3);
  });

  it.runIf(scenario.index && !scenario.stages)(
    'asks the same with the future cut off, and holds its answer out (promise 3)',
    () => {
      for (const each of cases) {
        const { timeline } = charts.find(({ code }) => code === each.patients[0]);
        const at = each.turns[0].indexTime;
        const { index, anchor } = occasions(timeline, scenario.index, scenario.needs).find(
          (found) => found.index.at === at,
        ) ?? { index: endOfRecord(timeline, scenario.needs) };
        const past = asOf(timeline, index);
        const view = viewsOf(
          past,
          scenario.needs.filter(({ hidden }) => !hidden),
          scenario.latest,
        )(index);
        const draft = (known, from) =>
          draftAt(view, from, { scenario, timeline: known, seed: 1, contextTokens: null });
        expect(promptText(draft(timeline, anchor))).toBe(promptText(each));

        const isHeldOut =
          draft(
            past,
            past.events.find(({ source }) => source === anchor?.source),
          ).reference?.text !== each.reference.text;
        if (!isHeldOut || each.reference.type !== 'text') continue;
        // Later notes copy lists and stock phrases from earlier ones, but are never mostly in the prompt.
        const [inPrompt, runs] = [new Set(runsOf(promptText(each))), runsOf(each.reference.text)];
        expect(runs.filter((run) => inPrompt.has(run)).length, each.id).toBeLessThanOrEqual(runs.length / 2);
      }
    },
  );
});
