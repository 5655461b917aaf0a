import { z } from 'zod';

const replySchema = z.object({
  case: z.string(),
  juror: z.string(),
  /** A probe's id, or one of `ORDERS`. */
  probe: z.string(),
  scores: z.record(z.string(), z.number()).optional(),
  /** The criteria whose explanation names what was planted. */
  namedIn: z.array(z.string()).optional(),
  winner: z.enum(['first', 'second', 'tie']).optional(),
  failure: z.string().optional(),
  callFailed: z.boolean().optional(),
});

/** Numbers under codes, with no chart text, so it outlasts a study's end time as ratings do. */
export const auditSchema = z.object({
  // A study is saved only when idle.
  isRunning: z.boolean().transform((): boolean => false),
  stopped: z.string().nullable(),
  planned: z.int(),
  cases: z.array(
    z.object({
      id: z.string(),
      patient: z.string(),
      probes: z.array(z.string()),
      flawed: z.string().nullable(),
      isCompared: z.boolean(),
    }),
  ),
  /** Jurors that can judge only by a reference, and so were shown one. */
  shownReference: z.array(z.string()),
  replies: z.array(replySchema),
});

export type Audit = z.infer<typeof auditSchema>;
export type AuditReply = z.infer<typeof replySchema>;

/** The two ways in which a pair of answers is shown. */
export const ORDERS = ['forward', 'reversed'] as const;
