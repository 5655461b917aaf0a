// Run by limits.test.ts in a process with little memory. Prints a line for each input.
import { attempt } from './attempt.ts';
import { OVERSIZED } from './oversized.ts';
import { READERS } from './readers.ts';

for (const [name, [reader, input]] of Object.entries(OVERSIZED)) {
  const outcome = await attempt(READERS[reader]!, Buffer.from(input()), process.argv[2]!).catch(String);
  console.log(`${name}: ${JSON.stringify(outcome).slice(0, 5000)}`);
}
