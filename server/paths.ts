import { fileURLToPath } from 'node:url';

// This file runs one level below the package root, from server/ and from dist/ alike.
const inPackage = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const paths = {
  scenarios: inPackage('scenarios'),
  fixtures: inPackage('fhir-fixtures'),
  client: inPackage('dist/client'),
};
