import { UserError } from '../errors.ts';
import { calledFor, providerOf, type ModelInfo } from './candidate.ts';

export const firstUnapproved = (models: ModelInfo[], approvedProviders: string[]): ModelInfo | undefined =>
  models
    .flatMap(calledFor)
    .find(({ id, host }) => host !== null && !approvedProviders.includes(providerOf(id)));

/** Chart text goes only to providers approved for it. `any` is for charts known to be synthetic. */
export function requireApproved(models: ModelInfo[], approvedProviders: string[] | 'any'): void {
  if (approvedProviders === 'any') return;
  const refused = firstUnapproved(models, approvedProviders);
  if (!refused) return;
  const name = providerOf(refused.id);
  throw new UserError(
    'forbidden',
    `These charts may be real, and the provider "${name}" (${refused.host}) is not approved for them.`,
    `If it may receive them, add it to the configuration (for an EHR, also to that EHR's providers), or give "chartjury run" --allow-provider ${name}.`,
  );
}
