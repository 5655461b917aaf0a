import type { Clinician } from '../clinicians.ts';
import type { Ehr } from '../ehr.ts';
import { html, link, type Markup } from './html.ts';
import { brand, page } from './layout.ts';
import { summarise, type PatientSummary } from './patient-summary.ts';
import { accessOf } from './sign-in.ts';

const PROBLEMS_SHOWN = 4;

const syntheticTag = ({ isSynthetic }: PatientSummary): Markup | false =>
  isSynthetic && html`<span class="tag">Synthetic</span>`;

const newTabLink = (chart: Record<string, string>): Markup =>
  html`<a class="minor" href="${link('/launch', chart)}" target="_blank" rel="noopener">New tab</a>`;

function problemList(problems: string[]): Markup {
  if (problems.length === 0) return html`<span class="quiet">None marked active</span>`;
  const more = problems.length - PROBLEMS_SHOWN;
  return html`${problems.slice(0, PROBLEMS_SHOWN).map((problem) => html`<span class="problem">${problem}</span>`)}
  ${more > 0 && html`<span class="quiet more">+${more} more</span>`}`;
}

function patientRow(ehr: Ehr, clinician: Clinician, patient: string): Markup {
  const summary = summarise(ehr, patient);
  const chart = { patient, clinician: clinician.id };
  const who = html`<th scope="row">
    <strong>${summary.name}</strong>
    <span class="quiet">${summary.ageAndSex} ${syntheticTag(summary)}</span>
  </th>`;
  if (!clinician.patients.has(patient))
    return html`<tr class="closed">
      ${who}
      <td colspan="2" class="quiet">${clinician.name} has no access to this chart</td>
    </tr>`;
  return html`<tr>
    ${who}
    <td>${problemList(summary.problems)}</td>
    <td class="actions">
      <a class="button" href="${link('/chart', chart)}">Launch Chartjury</a> ${newTabLink(chart)}
    </td>
  </tr>`;
}

export const patientListPage = (ehr: Ehr, clinician: Clinician): string =>
  page(
    'Patients · Sandbox EHR',
    html`<header class="bar">
        ${brand}
        <nav class="end" aria-label="Clinician">
          <span>Signed in as</span>
          ${ehr.clinicians.map(
            ({ id, name }) =>
              html`<a href="${link('/', { clinician: id })}" aria-current="${String(id === clinician.id)}"
                >${name}</a
              >`,
          )}
        </nav>
      </header>
      <main class="list">
        <h1>Patients</h1>
        <p class="quiet">
          This sandbox stands in for a hospital's EHR. Launch Chartjury on a patient to try models on that
          chart.
        </p>
        <table>
          <thead>
            <tr>
              <th scope="col">Patient</th>
              <th scope="col">Active problems</th>
              <td class="actions">Access: ${accessOf(ehr, clinician).toLowerCase()}</td>
            </tr>
          </thead>
          <tbody>
            ${[...ehr.charts.patients.keys()].map((patient) => patientRow(ehr, clinician, patient))}
          </tbody>
        </table>
        <p class="quiet small">Read-only FHIR R4 at <code>${ehr.iss}</code>. There are no passwords.</p>
      </main>`,
  );

export function chartPage(
  ehr: Ehr,
  { clinician, patient }: { clinician: Clinician; patient: string },
): string {
  const summary = summarise(ehr, patient);
  const chart = { patient, clinician: clinician.id };
  const appOrigins = ehr.client.redirectUris.map((uri) => new URL(uri).origin).join(' ');
  // The title goes into the browser's history, so it does not name the patient.
  return page(
    'Chartjury · Sandbox EHR',
    html`<header class="bar slim">
        ${brand}
        <a class="minor" href="${link('/', { clinician: clinician.id })}">‹ Patients</a>
        <h1>${summary.name}</h1>
        <span>${summary.ageAndSex}</span> ${syntheticTag(summary)}
        <span class="end">${clinician.name}</span> ${newTabLink(chart)}
      </header>
      <iframe
        title="Chartjury"
        src="${link('/launch', { ...chart, banner: 'shown' })}"
        allow="clipboard-read ${appOrigins}; clipboard-write ${appOrigins}"
      ></iframe>`,
  );
}
