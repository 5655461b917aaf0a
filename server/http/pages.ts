import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import compression from 'compression';
import express, { Router } from 'express';
import { paths } from '../paths.ts';

/** Vite writes this wherever a nonce belongs (`html.cspNonce`). */
const NONCE_PLACEHOLDER = '__NONCE__';

const PAGES = { '/': 'index.html', '/index.html': 'index.html', '/launch.html': 'launch.html' };

export function pages(): Router {
  const router = Router();
  const files = express.static(join(paths.client, 'assets'), {
    // Only these files, which hold no data, may be cached.
    setHeaders: (response) => response.setHeader('Cache-Control', 'public, max-age=31536000, immutable'),
  });
  router.use('/assets', compression(), files);
  for (const [path, file] of Object.entries(PAGES)) {
    let html: string | undefined;
    router.get(path, (_request, response) => {
      html ??= readFileSync(join(paths.client, file), 'utf8');
      response.type('html').send(html.replaceAll(NONCE_PLACEHOLDER, String(response.locals.nonce)));
    });
  }
  return router;
}
