import { z } from 'zod';
import { selectScenarios } from '../../cases/select.ts';
import { readChartFromServer } from '../../chart/from-server.ts';
import { typesToRead } from '../../chart/needs.ts';
import { unique } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { baselines } from '../../models/baselines.ts';
import { ruleJurors } from '../../scoring/jury.ts';
import { prepareStudy } from '../../study/prepare.ts';
import { approvedModels } from '../approved-models.ts';
import { route } from '../route.ts';

const ids = z.array(z.string().max(300)).max(100).transform(unique);

const builtIns = (models: { id: string; description: string }[]) =>
  models.map(({ id, description }) => ({ id, description }));

export const setUpRoutes = {
  choices: route('signedIn', {}, (_, { services, session }) => ({
    scenarios: services.scenarios.map(({ id, title, description, category, risk, metric, needs }) => ({
      id,
      title,
      description,
      category,
      risk,
      isRated: metric === 'jury_score',
      types: typesToRead(needs),
    })),
    baselines: builtIns(baselines),
    ruleJurors: builtIns(ruleJurors),
    providers: services.catalog.providers
      .filter(({ name }) => session.ehr.providers.includes(name))
      .map(({ name, host, models }) => ({ name, host, models })),
  })),

  createStudy: route(
    'signedIn',
    {
      scenarios: ids.refine((chosen) => chosen.length > 0, 'choose at least one'),
      models: ids.refine((chosen) => chosen.length > 0, 'choose at least one'),
      jurors: ids,
      perPatient: z.int().min(1).max(50).default(3),
      seed: z.int32().min(0).default(1),
      hours: z.number().min(1).max(168).default(24),
      /** A study still under review that this one takes the place of. */
      replaces: z.string().optional(),
    },
    async ({ replaces, ...request }, { services, session, signal }) => {
      const { studies } = services;
      const scenarios = selectScenarios(services.scenarios, request.scenarios);
      const { candidates, jurors } = approvedModels(services, session, request);
      if (session.patient === null) {
        throw new UserError(
          'bad-input',
          'This launch has no patient.',
          'Launch Chartjury from a patient’s chart.',
        );
      }
      const needs = scenarios.flatMap((scenario) => scenario.needs);
      const charts = [await readChartFromServer(session.fhir, session.patient, needs, signal)];
      const study = prepareStudy(
        {
          ...request,
          iss: session.ehr.iss,
          lead: session.person,
          charts,
          scenarios,
          models: candidates,
          jurors,
        },
        studies.now(),
      );
      const draft = studies.find(replaces ?? '');
      if (draft?.lead === session.person && draft.phase === 'review') studies.end(draft.id);
      studies.add(study);
      return { study: study.id };
    },
  ),
};
