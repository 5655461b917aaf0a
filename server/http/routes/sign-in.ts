import { createHash } from 'node:crypto';
import { z } from 'zod';
import { readPatientBanner } from '../../chart/ehr/access.ts';
import { typesToRead, type Need } from '../../chart/needs.ts';
import { UserError } from '../../errors.ts';
import { joinAsRater, raterOf } from '../../study/rating/raters.ts';
import type { Study } from '../../study/study.ts';
import { route } from '../route.ts';
import type { Services } from '../services.ts';

const typesFor = (scenarios: { needs: Need[] }[]): string[] =>
  typesToRead(scenarios.flatMap(({ needs }) => needs));

function invitedTo({ studies }: Services, secret: string): Study {
  const study = studies
    .all()
    .find(({ invitation }) => invitation?.secret === secret && invitation.expiresAt > studies.now());
  if (study) return study;
  throw new UserError(
    'not-found',
    'This invitation is not valid: it has expired or was withdrawn, or its study has ended.',
    'Ask for a new link.',
  );
}

export const signInRoutes = {
  site: route('anyone', {}, (_, { services }) => ({
    ehrs: services.ehrs
      .filter(({ clientId }) => clientId)
      .map(({ iss, name }) => ({ iss, name: name ?? new URL(iss).host })),
    sandboxUrl: services.sandboxUrl,
  })),

  beginLaunch: route(
    'anyone',
    {
      iss: z.string(),
      launch: z.string().optional(),
      access: z.enum(['patient', 'user']).default('patient'),
      /** For a rater who signs in again, and needs no more than this study reads. */
      study: z.string().optional(),
    },
    (request, { services }) => {
      const cohortTypes = request.access === 'user' && !request.study ? ['Group', 'List'] : [];
      const { scenarios } = services.studies.find(request.study ?? '') ?? services;
      return services.signIn.begin({ ...request, types: [...typesFor(scenarios), ...cohortTypes] });
    },
  ),

  beginInvited: route('anyone', { invitation: z.string() }, async ({ invitation }, { services }) => {
    const { iss, id, scenarios } = invitedTo(services, invitation);
    return {
      ...(await services.signIn.begin({ iss, types: typesFor(scenarios), access: 'user' })),
      iss,
      study: id,
    };
  }),

  finishLaunch: route(
    'anyone',
    { state: z.string(), code: z.string().optional(), error: z.string().optional() },
    async (callback, { services, handle: pending }) => {
      const { handle, session } = await services.signIn.finish({ ...callback, handle: pending });
      return { handle, person: createHash('sha256').update(session.person).digest('hex').slice(0, 16) };
    },
  ),

  me: route('signedIn', {}, async (_, { services, session }) => ({
    name: session.name,
    iss: session.ehr.iss,
    access: session.access,
    idleMinutes: session.ehr.idleMinutes,
    allowsStudyFiles: services.allowsStudyFiles,
    patient: session.patient === null ? null : await readPatientBanner(session.fhir, session.patient),
    needPatientBanner: session.needPatientBanner,
  })),

  myStudies: route('signedIn', {}, (_, { services, session }) =>
    services.studies.all().flatMap((study) => {
      const { id, lead, phase, createdAt, endsAt, patients, models, scenarios } = study;
      const leads = lead === session.person;
      if (!leads && (raterOf(study, session.person)?.isRevoked !== false || phase === 'expired')) return [];

      const holdsThisPatient =
        session.patient === null ? null : patients.some((each) => each.id === session.patient);
      const about = {
        scenarios: scenarios.map(({ title }) => title),
        models: leads ? models.map((model) => model.id) : [],
      };
      return [{ id, leads, phase, createdAt, endsAt, patients: patients.length, holdsThisPatient, ...about }];
    }),
  ),

  acceptInvitation: route('signedIn', { invitation: z.string() }, ({ invitation }, { services, session }) => {
    const study = invitedTo(services, invitation);
    if (study.iss !== session.ehr.iss) {
      throw new UserError(
        'forbidden',
        'This invitation is for another EHR.',
        'Open the link itself to sign in there.',
      );
    }
    joinAsRater(study, session.person);
    return { study: study.id };
  }),

  signOut: route('anyone', {}, (_, { services, handle }) => services.signIn.signOut(handle)),
};
