import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { chartjury } from './cli.ts';
import { startProvider, type Script } from './providers.ts';

export const judgePrompt = (min: number, max: number) =>
  `Judge the reply.\nTask: {QUESTION}\nReply: {RESPONSE}\nScore it on a scale of ${min} to ${max}.\n` +
  '<rubric_criteria>{"accuracy": {"score": 0, "explanation": "Why."}}</rubric_criteria>\n';

export const judged = (score: unknown, more = {}) =>
  JSON.stringify({ accuracy: { explanation: 'Scripted.', score }, ...more });

export const rowsCsv = (count: number) =>
  `question,correct_answer\n${Array.from({ length: count }, (_, row) => `Row ${row}?,yes\n`).join('')}`;

const benchmarkYaml = (name: string, metric: string) =>
  `name: ${name}\ndescription: A test.\nprompt_file: prompt.txt\ndataset_file: rows.csv\nmax_tokens: 20\nmetrics:\n  - ${metric}\n`;

/**
 * A folder of MedHELM files and a scripted server. `quiz.yaml` is scored by exact match and `essay.yaml` by
 * the judge `local/judge`. In a file, URL stands for the server; in an argument, @ stands for the folder.
 */
export async function helmFolder(script?: Script, files: Record<string, string> = {}) {
  const server = await startProvider(script);
  const folder = mkdtempSync(join(tmpdir(), 'chartjury-'));
  onTestFinished(async () => {
    rmSync(folder, { recursive: true });
    await server.close();
  });
  const all = {
    'chartjury.yaml': 'providers:\n  local: { kind: openai-compatible, baseUrl: "URL", retries: 0 }\n',
    'prod_env/credentials.conf': '',
    'prompt.txt': 'Answer briefly. {question}',
    'rows.csv': rowsCsv(3),
    'judge.txt': judgePrompt(1, 5),
    'quiz.yaml': benchmarkYaml('quiz', 'name: exact_match'),
    'essay.yaml': benchmarkYaml(
      'essay',
      '{ name: jury_score, prompt_file: judge.txt, judges: [{ name: local/judge, model_name: local/judge }] }',
    ),
    ...files,
  };
  for (const [name, text] of Object.entries(all)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text.replaceAll('URL', server.baseUrl));
  }
  const command = (line: string, env = {}) =>
    chartjury(
      line.split(' ').map((word) => word.replace('@', `${folder}/`)),
      { env },
    );
  async function run(flags: string, env = {}) {
    const ended = await command(`run --json --config @chartjury.yaml --local-path @prod_env ${flags}`, env);
    return { ...ended, results: ended.stdout ? JSON.parse(ended.stdout) : undefined };
  }
  return { folder, server, requests: server.requests, command, run };
}
