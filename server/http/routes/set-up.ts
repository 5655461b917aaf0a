import { z } from 'zod';
import { parseScenario, selectScenarios } from '../../cases/library.ts';
import { chartScenario } from '../../cases/matching/scenario.ts';
import { probeKinds } from '../../cases/probes/kinds.ts';
import type { Scenario } from '../../cases/scenario.ts';
import { cohortMembers } from '../../chart/ehr/cohort.ts';
import { MAX_PATIENTS } from '../../chart/limits.ts';
import { unique } from '../../collections.ts';
import { badInput, UserError } from '../../errors.ts';
import { firstUnapproved } from '../../models/approval.ts';
import { baselines } from '../../models/baselines.ts';
import { teamsIn } from '../../models/catalog.ts';
import { checklistJury } from '../../scoring/jury.ts';
import { ownRubricSchema } from '../../scoring/rubric-schema.ts';
import { defaultRubric } from '../../scoring/rubric.ts';
import { ruleJurors } from '../../scoring/rule-jurors.ts';
import type { Session } from '../../smart/sign-in.ts';
import { enrolPatient, enrolSample, ledgered } from '../../study/set-up/enrol.ts';
import { addExam } from '../../study/set-up/exam.ts';
import { addCounts, recordScopes } from '../../study/ledger.ts';
import { MOST_HOURS } from '../../study/lifetime.ts';
import { prepareStudy } from '../../study/set-up/prepare.ts';
import type { Study } from '../../study/study.ts';
import { addUploads, rubricFor, uploadsIn } from '../../study/set-up/uploads.ts';
import { approvedModels } from '../approved-models.ts';
import { route } from '../route.ts';
import type { Services } from '../services.ts';
import { takeUploads, uploadShape } from './benchmarks.ts';
import { chosenExam, examChoice } from './exam.ts';

const ids = z.array(z.string().max(300)).max(500).transform(unique);

const builtIns = (models: { id: string; description: string }[]) =>
  models.map(({ id, description }) => ({ id, description }));

const yaml = z.string().max(100_000);

const offered = ({ id, title, description, subcategory, starter, risk, metric }: Scenario) => ({
  id,
  title,
  description,
  subcategory,
  starter,
  risk,
  isRated: metric === 'jury_score',
});

/** The site's scenarios, and after them those that the lead pasted. */
const libraryWith = (pasted: string[], { scenarios, taxonomy }: Services): Scenario[] =>
  pasted.reduce(
    (library, text) => [...library, parseScenario(text, 'The pasted scenario', library, taxonomy)],
    scenarios,
  );

const patientsSchema = z.object({
  ids: z.array(z.string().max(300)).max(MAX_PATIENTS).default([]),
  /** `Group/id` or `List/id`. */
  cohort: z.string().max(300).nullable().default(null),
  sample: z.int().min(1).max(MAX_PATIENTS).default(MAX_PATIENTS),
});

async function chosenIds(
  study: Study,
  session: Session,
  chosen: z.infer<typeof patientsSchema>,
  signal: AbortSignal,
) {
  const members = chosen.cohort
    ? await cohortMembers(ledgered(session.fhir, study.ledger), chosen.cohort, signal)
    : null;
  addCounts(study.ledger.excludedPatients, members?.excluded ?? {});
  const all = unique([...chosen.ids, ...(members?.ids ?? [])]);
  if (all.length === 0)
    throw badInput('No patient is chosen.', 'Search for some, or choose a list that has members.');
  study.cohort = { offered: all.length, size: Math.min(chosen.sample, all.length) };
  return all;
}

export const setUpRoutes = {
  choices: route('signedIn', {}, (_, { services, session }) => ({
    taxonomy: services.taxonomy,
    scenarios: services.scenarios.map(offered),
    baselines: builtIns(baselines),
    ruleJurors: builtIns(ruleJurors),
    providers: services.catalog.providers
      .filter(({ name }) => session.ehr.providers.includes(name))
      .map(({ name, host, models }) => ({ name, host, models })),
    teams: teamsIn(services.catalog)
      .filter((team) => !firstUnapproved([team], session.ehr.providers))
      .map(({ id, host, members = [] }) => ({
        id,
        host,
        members: members.map((member) => `${member.seat?.name} (${member.id})`),
      })),
  })),

  checkScenario: route('signedIn', { yaml }, (request, { services }) =>
    offered(libraryWith([request.yaml], services).at(-1)!),
  ),

  createStudy: route(
    'signedIn',
    {
      scenarios: ids,
      upload: z.object(uploadShape).default({ yamls: [], files: [] }),
      /** The most rows to take of each uploaded benchmark. */
      limit: z.int().positive().optional(),
      /** Benchmarks to take over from the study that this one replaces. */
      kept: ids.default([]),
      exam: examChoice.optional(),
      subgroups: z.boolean().default(false),
      models: ids.refine((chosen) => chosen.length > 0, 'choose at least one'),
      jurors: ids,
      perPatient: z.int().min(1).max(50).default(3),
      seed: z.int32().min(0).default(1),
      hours: z.number().min(1).max(MOST_HOURS).default(24),
      ratersPerItem: z.int().min(1).max(20).default(3),
      pasted: z.array(yaml).max(50).default([]),
      probes: ids
        .refine((chosen) => chosen.every((id) => probeKinds.some((kind) => kind.id === id)), 'no such probe')
        .default([]),
      checklists: z.boolean().default(false),
      margin: z.number().min(0.01).max(0.5).default(0.1),
      rubric: ownRubricSchema.default(defaultRubric),
      /** Without it, the patient of the launch. */
      patients: patientsSchema.optional(),
      /** A study still under review that this one takes the place of. */
      replaces: z.string().optional(),
    },
    async ({ replaces, upload, limit, kept, ...request }, { services, session, signal }) => {
      const { studies } = services;
      const found = studies.find(replaces ?? '');
      const draft = found?.lead === session.person ? found : undefined;
      const exam = request.exam && (await chosenExam(request.exam, draft));
      const scenarios = [
        ...selectScenarios(libraryWith(request.pasted, services), request.scenarios),
        ...(exam ? [chartScenario] : []),
      ];
      const carried = (draft ? uploadsIn(draft) : []).filter(({ info }) => kept.includes(info.id));
      if (carried.length < kept.length)
        throw new UserError(
          'not-found',
          'The server no longer holds this benchmark.',
          'Add its files again.',
        );
      const uploads = [...carried, ...(await takeUploads(session, upload, limit))];
      if (scenarios.length + uploads.length === 0)
        throw badInput('The study has no scenarios.', 'Choose at least one, or add a benchmark.');
      const rubric = rubricFor(uploads, scenarios, request.rubric);
      const { candidates, jurors: named } = approvedModels(services, session, { ...request, rubric });
      const jurors = request.checklists ? checklistJury(named) : named;
      const study = prepareStudy(
        {
          ...request,
          iss: session.ehr.iss,
          lead: session.person,
          scenarios,
          models: candidates,
          jurors,
          rubric,
        },
        studies.now(),
      );
      recordScopes(study.ledger, session.scopes);
      if (exam) addExam(study, exam);
      const needsPatients = scenarios.length > 0;
      const launched = needsPatients && !request.patients ? session.patient : null;
      const sampled =
        launched || !needsPatients
          ? null
          : await chosenIds(study, session, patientsSchema.parse(request.patients ?? {}), signal);
      if (launched) await enrolPatient(study, session.fhir, launched, signal);
      addUploads(study, uploads);

      if (draft?.cases.length === 0) studies.end(draft.id);
      studies.add(study);
      // A cohort can take minutes, so it is read in the background while the screen shows progress.
      if (sampled) void studies.read(study, (own) => enrolSample(study, session.fhir, sampled, own));
      return { study: study.id };
    },
  ),
};
