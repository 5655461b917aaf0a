import type { Scenario } from '../cases/scenario.ts';
import type { Taxonomy } from '../cases/taxonomy.ts';
import type { Catalog } from '../models/catalog.ts';
import type { EhrConfig } from '../smart/ehr-config.ts';
import type { SignIn } from '../smart/sign-in.ts';
import type { StudyStore } from '../study/store.ts';
import type { Admission } from './admission.ts';

export interface Services {
  /** Without a trailing slash. */
  appUrl: string;
  /** The sandbox's own page, where there is one. */
  sandboxUrl: string | null;
  /** It holds the bundled fixtures, and no file of the operator's. */
  isSandboxSynthetic: boolean;
  allowsStudyFiles: boolean;
  ehrs: EhrConfig[];
  signIn: SignIn;
  scenarios: Scenario[];
  taxonomy: Taxonomy;
  catalog: Catalog;
  studies: StudyStore;
  admission: Admission;
  reportFault: (error: unknown) => void;
}
