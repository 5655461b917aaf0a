import { runCli } from '../../server/cli/program.ts';

/** Runs the command line in this process. It sees only the environment that the test gives it. */
export async function chartjury(args: string[], { env = {}, signal = new AbortController().signal } = {}) {
  let stdout = '';
  let stderr = '';
  const code = await runCli(args, {
    stdout: (text) => (stdout += text),
    stderr: (text) => (stderr += text),
    env,
    signal,
  });
  return { code, stdout, stderr };
}

export const jsonLines = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
