import { z } from 'zod';
import { withId } from '../../collections.ts';
import { badInput, UserError } from '../../errors.ts';
import { checklistFigures } from '../../report/results/checklist-figures.ts';
import { evidenceOf } from '../../scoring/evidence.ts';
import { fitsRubric, signedAnswers } from '../../study/rating/answers.ts';
import { resolutionSchema } from '../../study/file/schema.ts';
import { newInvitation, requireOpen } from '../../study/lifetime.ts';
import { joinAsRater } from '../../study/rating/raters.ts';
import { outputOf } from '../../study/records.ts';
import type { Rater, Study } from '../../study/study.ts';
import { requireCase } from '../chart-access.ts';
import { route } from '../route.ts';

function itemAndCase(study: Study, id: string) {
  const item = withId(study.items, id);
  if (!item) throw new UserError('not-found', 'This study has no such output.', 'Reload the page.');
  return { item, shown: withId(study.cases, item.case)! };
}

function requireUnblinded(lead: Rater | undefined): void {
  if (typeof lead?.unblindedAt === 'number') return;
  throw new UserError('conflict', 'An output is shown with its model and its ratings.', 'Unblind first.');
}

/** What the lead does about raters and their ratings. */
export const raterManagementRoutes = {
  raters: route('lead', {}, (_, { study, rater: lead }) =>
    study.raters.map((rater) => ({
      code: rater.code,
      isLead: rater === lead,
      isRevoked: rater.isRevoked,
      hasPractised: rater.hasPractised,
      deniedPatients: rater.denied.length,
    })),
  ),

  /** Either way the old link stops working. Those who have joined stay. */
  setInvitation: route('lead', { isOpen: z.boolean() }, ({ isOpen }, { services, study }) => {
    requireOpen(study);
    study.invitation = isOpen ? newInvitation(study.endsAt, services.studies.now()) : null;
  }),

  setRaterRevoked: route(
    'lead',
    { rater: z.string(), isRevoked: z.boolean() },
    (request, { study, rater: lead }) => {
      const rater = study.raters.find(({ code }) => code === request.rater);
      if (!rater || rater === lead) {
        throw new UserError('not-found', 'There is no such invited rater.', 'Reload the page.');
      }
      rater.isRevoked = request.isRevoked;
    },
  ),

  /** `at` is by the browser's clock, as the revisions of answers are. */
  unblind: route('lead', { at: z.int().positive() }, ({ at }, { session, study }) => {
    joinAsRater(study, session.person).unblindedAt ??= at;
  }),

  item: route('lead', { item: z.string() }, async (request, { services, session, study, rater }) => {
    requireUnblinded(rater);
    const { item, shown } = itemAndCase(study, request.item);
    await requireCase(session, study, shown, services.studies.now());
    return {
      model: item.model,
      evidence: evidenceOf(shown),
      /** Fewer than the stages, where a conversation broke off. */
      replies: item.replies,
      trace: item.trace ?? [],
      toolUse: item.toolUse ?? null,
      text: outputOf(item),
      status: item.status,
      failure: item.failure ?? null,
      scores: item.scores,
      isUnparsed: item.unparsed ?? false,
      /** A closed question is scored against it, though no rater is shown it. */
      expected: shown.referenceShown || shown.metrics.includes('jury_score') ? null : shown.reference.text,
      verdicts: study.juryRatings.filter((rating) => rating.item === item.id),
      furtherVerdicts: item.furtherRatings ?? [],
      checklist: study.caseChecklists?.[shown.id] ?? null,
      notes: study.raters.flatMap(({ code, screens }) =>
        screens.flatMap(({ order, notes }) =>
          notes && order.includes(item.id)
            ? [
                {
                  rater: code,
                  place: order.indexOf(item.id),
                  comment: notes.comment,
                  marks: notes.marks.filter((mark) => mark.item === item.id),
                },
              ]
            : [],
        ),
      ),
      resolution: study.resolutions[item.id] ?? null,
    };
  }),

  /** Numbers only, so they outlast the study's end time. */
  checklistFigures: route('lead', {}, (_, { study, rater }) => {
    requireUnblinded(rater);
    return checklistFigures(study, signedAnswers(study));
  }),

  /** Kept beside the raters' scores. Agreement never uses it. */
  resolve: route('lead', { item: z.string(), resolution: resolutionSchema }, (request, { study }) => {
    requireOpen(study);
    const { item } = itemAndCase(study, request.item);
    if (!fitsRubric(request.resolution.scores, study.rubric)) {
      throw badInput('These scores do not fit the study’s rubric.', 'Reload the page.');
    }
    study.resolutions[item.id] = request.resolution;
    study.saves += 1;
  }),
};
