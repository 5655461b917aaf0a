import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

// Git's list and not the disk's, so that a file which is there but ignored counts as missing.
const tracked = execFileSync('git', ['ls-files'], { encoding: 'utf8' }).trim().split('\n');
const pages = tracked.filter((file) => /^(docs\/)?[^/]+\.md$/.test(file));

const matches = (page: string, pattern: RegExp) =>
  Array.from(readFileSync(page, 'utf8').matchAll(pattern), ([, found]) => found);

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  matches(page, /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('%s names only pages, headings and examples that exist', (page) => {
  const brokenLinks = matches(page, /\]\((?!https?:)([^)\s]+)\)/g).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !tracked.includes(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  const lostExamples = matches(page, /\b(examples\/[\w/-]+\.\w+)/g).filter((file) => !tracked.includes(file));
  expect([...brokenLinks, ...lostExamples]).toEqual([]);
});

test('the README links every page', () => {
  const linked = matches('README.md', /\]\(([^)#]+)/g);
  expect(pages.filter((page) => page !== 'README.md' && !linked.includes(page))).toEqual([]);
});
