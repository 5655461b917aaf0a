import { UserError } from '../../errors.ts';

/**
 * Resolves a path or a link that must stay within a FHIR base, which has no trailing slash. Parsed URLs are
 * compared, since proxies add a default port and a prefix can hide another host or path.
 */
export function below(baseUrl: string, url: string): URL {
  const base = new URL(`${baseUrl}/`);
  const target = URL.parse(url, base);
  if (target && `${target.origin}${target.pathname}/`.startsWith(base.href)) return target;
  throw new UserError(
    'forbidden',
    'The EHR pointed to an address outside its own FHIR base, which was not followed.',
    'Ask the EHR administrator to check the links that it returns.',
  );
}
