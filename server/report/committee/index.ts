import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server.edge';
import type { Scoresheet } from '../results/scoresheet.ts';
import { Document } from './document.tsx';
import { dossierOf } from './dossier.ts';

/** One HTML file that needs nothing else. A scoresheet holds no chart text or output, so the report cannot. */
export const committeeReport = (scoresheet: Scoresheet, now: number): string =>
  `<!doctype html>\n${renderToStaticMarkup(createElement(Document, dossierOf(scoresheet, now)))}\n`;
