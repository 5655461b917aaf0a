import type { Case } from '../../cases/case.ts';
import { EXAM } from '../../cases/matching/ids.ts';
import { groupBy, unique } from '../../collections.ts';
import { mainMetric, measuredOn } from '../../report/leaderboard/input.ts';
import { metrics } from '../../scoring/metrics.ts';
import { askedMetrics } from '../../study/run/further.ts';
import {
  protocolRecordSchema,
  protocolSchema,
  requireKnownScenarios,
  sentenceSchema,
} from '../../study/protocol.ts';
import { absorbProtocol, changeProtocol, hasBegun, protocolOfStudy } from '../../study/study-protocol.ts';
import type { Study } from '../../study/study.ts';
import { route } from '../route.ts';

/** Each scenario that has a case and decides, with the scale of the metric that its threshold applies to. */
function scenariosOf({ scenarios, benchmarks = [], cases, pending, items, rubric, jurors }: Study) {
  const main = [...cases, ...pending].filter(
    ({ purpose, scenario }) => purpose === 'main' && scenario !== EXAM,
  );
  const titles = new Map([...scenarios, ...benchmarks].map(({ id, title }) => [id, title]));
  const itemsOn = groupBy(items, (item) => item.case);
  const measured = (each: Case): string[] =>
    itemsOn.has(each.id) ? measuredOn(itemsOn.get(each.id)!) : askedMetrics(each, jurors);
  return Array.from(
    groupBy(main, ({ scenario }) => scenario),
    ([id, own]) => {
      const metric = mainMetric(own, own.flatMap(measured));
      const { label, scale = rubric.scale, isLowerBetter = false } = metrics[metric];
      return { id, title: titles.get(id) ?? id, metricLabel: label, scale, isLowerBetter };
    },
  );
}

export const protocolRoutes = {
  protocol: route('lead', {}, (_, { study }) => ({
    record: protocolOfStudy(study),
    hasBegun: hasBegun(study),
    scenarios: scenariosOf(study),
  })),

  changeProtocol: route(
    'lead',
    { protocol: protocolSchema, reason: sentenceSchema.default('') },
    ({ protocol, reason }, { services, study }) => {
      const kept = Object.keys(protocolOfStudy(study).current.scenarios);
      requireKnownScenarios(protocol, unique([...scenariosOf(study).map(({ id }) => id), ...kept]));
      changeProtocol(study, protocol, services.studies.now(), reason);
    },
  ),

  /** The lead's tab may hold amendments that a study opened from an older file lacks. */
  mergeProtocol: route('lead', { record: protocolRecordSchema }, ({ record }, { study }) =>
    absorbProtocol(study, record),
  ),
};
