import { isLoopback } from '../listen.ts';
import { paths } from '../paths.ts';
import { startSandbox } from '../sandbox/sandbox.ts';
import { interrupted, printable, type Terminal } from './terminal.ts';

interface Options {
  port: number;
  host: string;
  fhir?: string[];
  app: string;
}

export default async function sandbox(
  { port, host, fhir, app }: Options,
  terminal: Terminal,
): Promise<number> {
  const say = (message: string): void => terminal.stderr(`${printable(message)}\n`);
  const running = await startSandbox({
    port,
    host,
    sources: fhir ?? [paths.fixtures],
    appUrl: app,
    onSkipped: say,
  });
  if (!isLoopback(host)) say('The sandbox has no passwords: whoever can reach it can read its charts.');
  terminal.stdout(`Sandbox EHR: ${running.url}\nFHIR base:   ${running.iss}\n`);
  say(`Patients: ${running.patients.length}. Launches go to ${app}. Press Ctrl-C to stop.`);
  await interrupted(terminal);
  await running.close();
  return 0;
}
