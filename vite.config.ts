import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  // As modules, the worker can load the readers of sheets only when one is opened.
  worker: { format: 'es' },
  html: { cspNonce: '__NONCE__' },
  environments: {
    ssr: {
      // Bundled because the override that keeps Expo out of fhirclient does not reach those who install us.
      resolve: { noExternal: true },
      build: {
        outDir: 'dist',
        target: 'node20.19',
        license: { fileName: 'LICENSES.md' },
        rolldownOptions: {
          input: {
            chartjury: 'server/cli/main.ts',
            'sql-worker': 'server/cases/cohort/sql-worker.ts',
            'notes-worker': 'server/chart/notes-worker.ts',
            'image-worker': 'server/images/image-worker.ts',
          },
          // Chunks stay one level below the package root, where server/paths.ts expects to run.
          output: { chunkFileNames: '[name]-[hash].js', comments: { jsdoc: false } },
        },
      },
    },
    client: {
      build: {
        outDir: 'dist/client',
        license: { fileName: 'LICENSES.md' },
        rolldownOptions: { input: ['index.html', 'launch.html'] },
      },
    },
  },
  builder: {
    // The server goes first: its build empties dist/.
    async buildApp(builder) {
      for (const name of ['ssr', 'client']) await builder.build(builder.environments[name]!);
    },
  },
});
