import { auditRoutes } from './routes/audit.ts';
import { benchmarkRoutes } from './routes/benchmarks.ts';
import { examRoutes } from './routes/exam.ts';
import { fileRoutes } from './routes/files.ts';
import { imageRoutes } from './routes/images.ts';
import { leadRoutes } from './routes/lead.ts';
import { patientRoutes } from './routes/patients.ts';
import { protocolRoutes } from './routes/protocol.ts';
import { rateRoutes } from './routes/rate.ts';
import { raterManagementRoutes } from './routes/raters.ts';
import { setUpRoutes } from './routes/set-up.ts';
import { signInRoutes } from './routes/sign-in.ts';

/** Each is `POST /api/<name>` with JSON both ways, so no id or secret is in a URL that a proxy might log. */
export const routes = {
  ...signInRoutes,
  ...setUpRoutes,
  ...benchmarkRoutes,
  ...examRoutes,
  ...patientRoutes,
  ...leadRoutes,
  ...imageRoutes,
  ...protocolRoutes,
  ...auditRoutes,
  ...raterManagementRoutes,
  ...fileRoutes,
  ...rateRoutes,
};

export type RouteName = keyof typeof routes;
export type RequestOf<Name extends RouteName> = NonNullable<(typeof routes)[Name]['request']>;
export type ReplyOf<Name extends RouteName> = Awaited<ReturnType<(typeof routes)[Name]['answer']>>;
