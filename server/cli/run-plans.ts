import { infoOfScenario } from '../cases/scenario-info.ts';
import { spread } from '../cases/spread.ts';
import { loadTaxonomy } from '../cases/taxonomy.ts';
import { unique } from '../collections.ts';
import { UserError } from '../errors.ts';
import { baselines } from '../models/baselines.ts';
import { smallestContext } from '../models/candidate.ts';
import { createCatalog } from '../models/catalog.ts';
import type { Meter } from '../models/chat.ts';
import type { TitledPlan } from '../report/run-results.ts';
import { checklistJury, jurorFor, ruleJurors } from '../scoring/jury.ts';
import { ownRubricSchema } from '../scoring/rubric-schema.ts';
import { defaultRubric } from '../scoring/rubric.ts';
import { furtherCalls, llmsAmong, withChecklists } from '../study/further.ts';
import { needsJury } from '../study/run-plan.ts';
import { readYamlFile } from '../user-files.ts';
import { casesFromOptions, type CaseOptions } from './case-options.ts';
import { configFrom } from './config-file.ts';
import { requireApprovedFor, sourcesFrom } from './sources.ts';
import type { Terminal } from './terminal.ts';

export interface PlanOptions extends CaseOptions {
  model?: string[];
  juror?: string[];
  allowProvider?: string[];
  rubric?: string;
  limit?: number;
  checklists?: boolean;
}

/** Cases that share their models, jurors and rubric are one plan. */
export async function plansFrom(
  options: PlanOptions,
  terminal: Terminal,
  meter?: Meter,
): Promise<TitledPlan[]> {
  const config = await configFrom(options);
  const catalog = createCatalog(config.providers, terminal.env);
  const candidates = options.model
    ? unique(options.model).map((id) => catalog.candidate(id, meter))
    : baselines;
  const rubric = options.rubric
    ? await readYamlFile(options.rubric, ownRubricSchema, 'See docs/studies.md.')
    : defaultRubric;
  const named = unique(options.juror ?? ruleJurors.map(({ id }) => id)).map((id) =>
    jurorFor(id, catalog, rubric, meter),
  );
  const jurors = options.checklists ? checklistJury(named) : named;
  const models = [...candidates, ...jurors];

  const otherwise = [...Object.keys(config.providers), ...(options.allowProvider ?? [])];
  requireApprovedFor(sourcesFrom(options.fhir, config), models, otherwise);

  const { cases, scenarios } = await casesFromOptions(options, config, smallestContext(models), terminal);
  if (cases.length === 0)
    throw new UserError('bad-input', 'These charts give no case to run.', 'Try other scenarios or charts.');
  const limited = options.limit === undefined ? cases : spread(cases, options.limit);
  const chosen = withChecklists(limited, options.checklists);
  const further = chosen.some((each) => furtherCalls(each) > 0) ? llmsAmong(jurors) : [];
  const taxonomy = await loadTaxonomy();
  return [
    {
      scenarios: scenarios.map((each) => infoOfScenario(each, taxonomy)),
      cases: chosen,
      candidates,
      jurors: chosen.some(needsJury) ? jurors : further,
      rubric,
    },
  ];
}
