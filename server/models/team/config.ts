import { z } from 'zod';
import { ownName } from '../provider-config.ts';
import { providerOf } from '../candidate.ts';

export const TEAM = 'team';
const MOST_MEMBERS = 12;

export const isTeam = (id: string): boolean => providerOf(id) === TEAM;

const memberSchema = z.strictObject({
  // It becomes part of a tag in later members' prompts.
  name: z
    .string()
    .regex(/^[\p{L}\p{N}][\p{L}\p{N} _-]{0,39}$/u, 'use up to 40 letters, digits, spaces and hyphens'),
  model: z.string().refine((id) => !isTeam(id), 'a team cannot be a member of a team'),
  role: z.string().trim().min(1).max(4000),
});

/** One member is a step as well as a list of them is. */
const stepSchema = z.preprocess(
  (step) => (Array.isArray(step) ? step : [step]),
  z.array(memberSchema).min(1),
);

const teamSchema = z.strictObject({
  /** The members of a step work at once, and read the drafts of all earlier steps. */
  steps: z
    .array(stepSchema)
    .min(2, 'a team needs two steps or more, such as a drafter and a reviewer')
    .refine(
      (steps) => (steps.at(-1)?.length ?? 1) === 1,
      'the last step gives the answer, so it has one member',
    )
    .refine((steps) => steps.flat().length <= MOST_MEMBERS, `a team has at most ${MOST_MEMBERS} members`)
    .refine(
      (steps) => new Set(steps.flat().map(({ name }) => name)).size === steps.flat().length,
      'give each member a name of its own',
    ),
  /** The output limit of every member but the last, whose limit is the case's. */
  draftTokens: z.int().min(16).max(32_000).default(1024),
});

export const teamsSchema = z.record(ownName, teamSchema).default({});

export type Teams = z.infer<typeof teamsSchema>;
