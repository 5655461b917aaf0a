import { declares } from '../../chart/needs.ts';
import { CHART_LEGEND, omissions, renderChart } from '../../chart/render.ts';
import { withRelativeDates } from '../../chart/scrub/prose-dates.ts';
import { dayOf, HOUR } from '../../chart/time.ts';
import type { ChartEvent } from '../../chart/timeline.ts';
import { eventsOf, viewsOf, type ChartView, type IndexTime, type Section } from '../../chart/view.ts';
import { estimateTokens, partsTokens, textPart, type Turn } from '../case.ts';
import { underWay } from '../closed-questions/stays.ts';
import { answerAt, HELD_OUT_TOKENS, lacking, TOO_LONG, type Setting } from '../draft.ts';
import { fitted } from '../fit.ts';
import { imageParts } from '../images.ts';
import { keeping, shownNeeds } from '../entries.ts';
import type { Answer } from '../references/builder.ts';
import { builderFor } from '../builders.ts';
import { SLOT } from '../scenario.ts';
import type { Stage } from './stage.ts';

/** One stage, made from nothing that became known after its own time. */
export interface Told {
  stage: Stage;
  turn: Turn;
  answer: Answer;
  /** The entries that this turn adds. */
  news: ChartEvent[];
  omitted: string[];
}

const LEGEND = `${CHART_LEGEND} The chart comes in stages, and a later message shows only what is new. Day 0 stays the day of the first message.`;

const saysSomething = ({ events, omitted, incomplete }: Section): boolean =>
  events.length + omitted > 0 || incomplete;

/** An empty section that a later stage may fill is left out: "None recorded" could be untrue. */
function openingText(view: ChartView, [, ...later]: Stage[]): string {
  const toCome = later.flatMap(({ reveals }) => reveals.map(({ type }) => type));
  const sections = view.sections.filter(
    (section) => saysSomething(section) || !toCome.includes(section.need.type),
  );
  return renderChart({ ...view, sections });
}

/** Without the patient's age and sex, which have been told, or the sections that have nothing to add. */
function updateText(news: ChartView, day: number): string {
  const sections = news.sections
    .filter(saysSomething)
    .map((section) => ({ ...section, need: { ...section.need, lookBackDays: undefined } }));
  const [, ...blocks] = renderChart({ ...news, sections }).split('\n\n');
  return [`## Update on day ${day > 0 ? '+' : ''}${day}`, ...blocks].join('\n\n');
}

const UPDATE_TOKENS = 20;

/** The chart at a stage's time, as far as the stages up to it reveal it. Held out first, so that `latest` counts only what is shown. */
function revealed(
  soFar: Stage[],
  time: IndexTime,
  day: number,
  { untilRevealed }: Answer,
  setting: Setting,
): ChartView {
  const { scenario, timeline } = setting;
  const kinds = soFar.flatMap(({ reveals }) => reveals);
  const events = timeline.events.flatMap((event) =>
    !untilRevealed || kinds.some((kind) => declares({ ...kind, includeRestricted: true }, event))
      ? event
      : untilRevealed(event) || [],
  );
  // What an earlier turn showed still counts, so the look-back stays where it began.
  const needs = shownNeeds(scenario.needs).map((need) => ({
    ...need,
    lookBackDays: need.lookBackDays && need.lookBackDays + day,
  }));
  return viewsOf({ ...timeline, events }, needs, scenario.latest)(time);
}

/** Read apart from the stage's own view, in which a builder may hold the discharge out. */
function isInHospital(time: IndexTime, { scenario, timeline }: Setting): boolean {
  const visits = scenario.needs
    .filter(({ type }) => type === 'Encounter')
    .map((need) => ({ ...need, lookBackDays: undefined }));
  return underWay(viewsOf(timeline, visits)(time)).length > 0;
}

/** The stages that add something, in order, up to the first that cannot be told; and then why it cannot. */
export function* stagesFrom(start: IndexTime, known: ChartView, setting: Setting): Generator<Told | string> {
  const { scenario, timeline, contextTokens } = setting;
  const { index } = known;
  const stages = scenario.stages!;
  const first = lacking(known, scenario) ?? answerAt(known, setting);
  if (typeof first === 'string') return yield first;
  if (first.cannotOpen) return yield first.cannotOpen;

  const instructions = `${scenario.instructions}\n${LEGEND}`;
  const questions = stages.map(({ opening, question = scenario.question }) =>
    withRelativeDates(
      `${opening} ${question}`.replace(SLOT, (_, name: string) => first.slots![name]!),
      index,
    ),
  );
  // A juror is sent every turn, every reply and any reference that is shown.
  let room =
    (contextTokens ?? Infinity) -
    estimateTokens([instructions, ...questions].join('\n\n')) -
    stages.length * (scenario.maxOutputTokens + UPDATE_TOKENS) -
    (scenario.referenceShown ? HELD_OUT_TOKENS : 0);
  const seen = new Set<string>();
  let asked = 0;

  for (const [place, stage] of stages.entries()) {
    const time = { ...start, at: start.at + stage.afterHours * HOUR };
    if (time.at >= (timeline.diedAt ?? Infinity)) return yield 'the patient died before a second stage';
    if (stage.inHospital && !isInHospital(time, setting))
      return yield 'the stay was over before a second stage';
    const day = dayOf(time, index);
    const whole = revealed(stages.slice(0, place + 1), time, day, first, setting);
    const news = keeping({ ...whole, index }, (event) => !seen.has(JSON.stringify(event)));
    if (place > 0 && eventsOf(news).length === 0) continue;
    for (const event of eventsOf(news)) seen.add(JSON.stringify(event));

    const isAskedAgain = place > 0 && builderFor(scenario.reference).inStages === 'answer-each';
    const answer = isAskedAgain ? answerAt(whole, setting) : first;
    if (typeof answer === 'string') return yield answer;
    const evidence = eventsOf(news).filter(({ source }) =>
      answer.evidence.some((each) => each.source === source),
    );
    // A share that is fixed beforehand: to fit the whole at once would let a long future shorten the past.
    const share = room / (place === 0 ? 2 : stages.length - place);
    const view = room === Infinity ? news : fitted(news, evidence, share);
    if (!view || (place > 0 && eventsOf(view).length === 0)) return yield TOO_LONG;

    const chart = [
      textPart('chart', place === 0 ? openingText(view, stages) : updateText(view, day)),
      ...imageParts(view),
    ];
    room -= partsTokens(chart);
    const parts = [
      ...(place === 0 ? [textPart('instructions', instructions)] : []),
      ...chart,
      textPart('question', questions[place]!),
    ];
    asked += 1;
    const omitted = omissions(view).map((omission) => `Stage ${asked}, ${omission}`);
    yield { stage, turn: { parts, indexTime: time.at }, answer, news: eventsOf(view), omitted };
  }
}
