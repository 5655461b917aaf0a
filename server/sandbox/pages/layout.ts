import { html, type Markup } from './html.ts';

export const brand = html`<span class="brand"
  ><span class="mark" aria-hidden="true">+</span>Sandbox EHR</span
>`;

export const page = (title: string, body: Markup): string =>
  html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="/style.css" />
      </head>
      <body>
        ${body}
      </body>
    </html>`.markup;

export const dialogPage = (heading: string, body: Markup): string =>
  page(
    'Sandbox EHR',
    html`<main class="dialog">
      ${brand}
      <h1>${heading}</h1>
      ${body}
    </main>`,
  );

export const problemPage = (problem: string, remedy: string): string =>
  dialogPage(
    problem,
    html`<p class="quiet">${remedy}</p>
      <p><a href="/" target="_top">Go to the patient list</a></p>`,
  );
