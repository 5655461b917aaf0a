import { z } from 'zod';
import { parseInput, UserError } from '../errors.ts';
import type { Session } from '../smart/sign-in.ts';
import { raterOf } from '../study/rating/raters.ts';
import type { Rater, Study } from '../study/study.ts';
import type { Services } from './services.ts';

interface Call {
  services: Services;
  /** The tab's handle, from the Authorization header. */
  handle: string;
  body: unknown;
  /** Aborts when the browser gives up. */
  signal: AbortSignal;
}

const parseBody = <T>(schema: z.ZodType<T>, body: unknown): T =>
  parseInput(schema, body, 'The request', 'Check what you entered, or reload the page.');

const studyKey = z.object({ study: z.string() });

function signedIn({ services, handle }: Call): { session: Session } {
  return { session: services.signIn.session(handle) };
}

function member(call: Call): { session: Session; study: Study; rater: Rater | undefined } {
  const { session } = signedIn(call);
  const study = call.services.studies.find(parseBody(studyKey, call.body).study);
  const rater = study && raterOf(study, session.person);
  // To an outsider, a study is the same as none.
  if (study && (study.lead === session.person || rater)) return { session, study, rater };
  throw new UserError(
    'not-found',
    'This study has ended, or is not yours.',
    'Ask its lead for an invitation.',
  );
}

/** Who may call a route, and what the route then knows about them. */
const audiences = {
  anyone: () => ({}),
  signedIn,
  lead(call: Call) {
    const who = member(call);
    if (who.study.lead === who.session.person) return who;
    throw new UserError('forbidden', 'Only the study’s lead can do this.', 'Go back to your ratings.');
  },
  rater(call: Call) {
    const { rater, ...who } = member(call);
    if (rater && !rater.isRevoked) return { ...who, rater };
    throw new UserError('forbidden', 'You are not a rater in this study.', 'Ask its lead about it.');
  },
};

type Audiences = typeof audiences;

export interface Route<Request, Reply> {
  audience: keyof Audiences;
  answer(call: Call): Promise<Reply>;
  /** Carries the request's type to the client; never set. */
  request?: Request;
}

type StudyKeyFor<Audience> = Audience extends 'lead' | 'rater' ? { study: string } : unknown;

/** A route cannot be written without saying who may call it and what it accepts. */
export function route<Audience extends keyof Audiences, Shape extends z.ZodRawShape, Reply>(
  audience: Audience,
  shape: Shape,
  answer: (
    request: z.output<z.ZodObject<Shape>>,
    context: Omit<Call, 'body'> & ReturnType<Audiences[Audience]>,
  ) => Reply | Promise<Reply>,
): Route<(keyof Shape extends never ? object : z.input<z.ZodObject<Shape>>) & StudyKeyFor<Audience>, Reply> {
  const schema = z.object(shape);
  return {
    audience,
    async answer(call) {
      const who = audiences[audience](call) as ReturnType<Audiences[Audience]>;
      return answer(parseBody(schema, call.body), { ...call, ...who });
    },
  };
}
