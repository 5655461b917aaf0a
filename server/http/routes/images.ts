import { z } from 'zod';
import { UserError } from '../../errors.ts';
import { decideImage, imagesUnderReview } from '../../study/image-approval.ts';
import { requireOpen } from '../../study/lifetime.ts';
import { requireCase } from '../chart-access.ts';
import { route } from '../route.ts';

const gone = (): UserError =>
  new UserError('not-found', 'This image has been sent, or its cases were left out.', 'Reload the page.');

export const imageRoutes = {
  /** The only route that gives an image's id, so none can be approved without having been fetched. */
  chartImage: route(
    'lead',
    { position: z.int().min(0) },
    async ({ position }, { services, session, study }) => {
      const found = imagesUnderReview(study)[position];
      if (!found) throw gone();
      const { id, image, cases } = found;
      await requireCase(session, study, cases[0]!, services.studies.now());
      return { id, image, patients: cases[0]!.patients, cases: cases.length };
    },
  ),

  decideImage: route(
    'lead',
    { image: z.string(), decision: z.enum(['approved', 'rejected']) },
    ({ image, decision }, { study }) => {
      requireOpen(study);
      if (!imagesUnderReview(study).some(({ id }) => id === image)) throw gone();
      decideImage(study, image, decision);
    },
  ),
};
