// Every feature through each interface, on a small input and one ten times as large. See docs/speed.md.
// npm run bench [SECTION...] exits with 1 where a target is missed.
import { availableParallelism, loadavg } from 'node:os';
import { inBrowser } from './browser.ts';
import { chartText } from './chart-text.ts';
import { commands, help } from './commands.ts';
import { isMet, markdown, targetTable, type Section, type Target } from './figures.ts';
import { http } from './http.ts';

const SECTIONS: Record<string, () => Promise<Section>> = {
  help,
  text: chartText,
  commands,
  http,
  browser: inBrowser,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`There is no section "${unknown}". Choose from ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(2);
}

console.log(
  `Node ${process.version}, ${availableParallelism()} cores, load ${loadavg()[0]!.toFixed(1)} at the start.\n`,
);
const targets: Target[] = [];
for (const name of names) {
  const section = await SECTIONS[name]!();
  if (section.table.length > 0) console.log(markdown(section.table));
  targets.push(...section.targets);
}
console.log(markdown(targetTable(targets)));
if (!targets.every(isMet)) process.exitCode = 1;
