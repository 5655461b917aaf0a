import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { discover } from '../../server/smart/discovery.ts';
import { ehrConfigSchema } from '../../server/smart/ehr-config.ts';
import { resourceScopes } from '../../server/smart/scopes.ts';
import { dataPath } from '../support/files.ts';

test("Oracle Health's sample discovery document is usable, and lists the scopes that are asked of it", async () => {
  const sample = JSON.parse(
    readFileSync(dataPath('fhir/vendor/oracle-cerner/smart-configuration.json'), 'utf8'),
  );
  const ehr = ehrConfigSchema.parse({ iss: 'https://ehr.example/r4', clientId: 'chartjury' });
  const discovery = await discover(ehr, async () => sample);
  const { issuer, authorization_endpoint, token_endpoint } = sample;
  expect(discovery).toMatchObject({ issuer, authorization_endpoint, token_endpoint });
  for (const scope of resourceScopes('user', ['Patient', 'Observation', 'Condition'], ehr, discovery))
    expect(sample.scopes_supported).toContain(scope);
});
