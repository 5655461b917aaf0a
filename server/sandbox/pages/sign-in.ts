import type { Clinician } from '../clinicians.ts';
import { authPaths } from '../discovery.ts';
import type { Ehr } from '../ehr.ts';
import { html, link, type Markup } from './html.ts';
import { dialogPage } from './layout.ts';
import { summarise } from './patient-summary.ts';

const choice = (
  query: URLSearchParams,
  chosen: Record<string, string>,
  label: string,
  detail: string,
): Markup =>
  html`<li>
    <a class="choice" href="${link(authPaths.authorize, { ...Object.fromEntries(query), ...chosen })}">
      <strong>${label}</strong> <span class="quiet">${detail}</span>
    </a>
  </li>`;

export const accessOf = ({ charts }: Ehr, { patients }: Clinician): string =>
  patients.size === charts.patients.size
    ? 'All patients'
    : `${patients.size} of ${charts.patients.size} patients`;

export const signInPage = (ehr: Ehr, query: URLSearchParams): string =>
  dialogPage(
    'Sign in to use Chartjury',
    html`<p class="quiet">Choose a clinician. The sandbox has no passwords.</p>
      <ul class="choices">
        ${ehr.clinicians.map((one) => choice(query, { clinician: one.id }, one.name, accessOf(ehr, one)))}
      </ul>`,
  );

export const pickPatientPage = (ehr: Ehr, clinician: Clinician, query: URLSearchParams): string =>
  dialogPage(
    'Choose a patient',
    html`<p class="quiet">Signed in as ${clinician.name}.</p>
      <ul class="choices">
        ${[...clinician.patients].map((patient) => {
          const { name, ageAndSex } = summarise(ehr, patient);
          return choice(query, { patient }, name, ageAndSex);
        })}
      </ul>`,
  );
