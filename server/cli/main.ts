#!/usr/bin/env node
import { constants } from 'node:os';
import { runCli } from './program.ts';

const interrupted = new AbortController();
let wasAsked = false;
for (const signal of ['SIGINT', 'SIGTERM'] as const) {
  process.on(signal, () => {
    // Not left to the default action, which a container's first process does not have.
    if (wasAsked) process.exit(128 + constants.signals[signal]);
    wasAsked = true;
    interrupted.abort(new DOMException(signal, 'AbortError'));
  });
}
// A terminal that closes may send this twice, and the run must still save what it has.
process.on('SIGHUP', () => interrupted.abort());

// A reader such as `head` may close the pipe early; that is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
// Progress that nobody reads any more must not end a run that is being paid for.
process.stderr.on('error', () => {});

process.exitCode = await runCli(process.argv.slice(2), {
  stdout: (text) => process.stdout.write(text),
  stderr: (text) => process.stderr.write(text),
  env: process.env,
  signal: interrupted.signal,
});
