import { EXAM } from '../../cases/matching/ids.ts';
import { unique } from '../../collections.ts';
import { metrics } from '../../scoring/metrics.ts';
import {
  absorbProtocol,
  changeProtocol,
  hasBegun,
  protocolOfStudy,
  protocolRecordSchema,
  protocolSchema,
  requireKnownScenarios,
  sentenceSchema,
} from '../../study/protocol.ts';
import type { Study } from '../../study/study.ts';
import { route } from '../route.ts';

/** Each scenario that has a case and decides, with the scale of its main metric. */
function scenariosOf({ scenarios, benchmarks = [], cases, pending, rubric, jurors }: Study) {
  const main = [...cases, ...pending].filter(
    ({ purpose, scenario }) => purpose === 'main' && scenario !== EXAM,
  );
  const titles = new Map([...scenarios, ...benchmarks].map(({ id, title }) => [id, title]));
  return unique(main.map(({ scenario }) => scenario)).map((id) => {
    const declared = main.find(({ scenario }) => scenario === id)!.metrics;
    const metric = declared.find((each) => each !== 'jury_score' || jurors.length > 0) ?? declared[0]!;
    const { label, scale = rubric.scale, isLowerBetter = false } = metrics[metric];
    return { id, title: titles.get(id) ?? id, metricLabel: label, scale, isLowerBetter };
  });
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
