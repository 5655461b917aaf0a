import './shell/mantine.css';
import './shell/shell.css';
import { MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { config } from 'zod/v4/core';
import { App, preloadFirstScreen } from './app.tsx';
import { completeLaunch } from './complete-launch.ts';
import { queryClient } from './queries.ts';
import { FaultBoundary } from './shell/fault-boundary.tsx';
import { cssVariables, systemColourScheme, theme } from './shell/theme.ts';

// Otherwise zod tries `new Function`, which the content security policy reports.
config({ jitless: true });

const nonce = document.querySelector<HTMLMetaElement>('meta[property="csp-nonce"]')?.nonce ?? '';

function render(launchError: unknown): void {
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <MantineProvider
        theme={theme}
        cssVariablesResolver={cssVariables}
        defaultColorScheme="auto"
        colorSchemeManager={systemColourScheme}
        getStyleNonce={() => nonce}
      >
        <QueryClientProvider client={queryClient}>
          <FaultBoundary>
            <App launchError={launchError} />
          </FaultBoundary>
        </QueryClientProvider>
      </MantineProvider>
    </StrictMode>,
  );
}

completeLaunch().then(() => render(null), render);
preloadFirstScreen();
