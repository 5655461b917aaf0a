import { AxeBuilder } from '@axe-core/playwright';
import type { Frame, Page } from 'playwright-core';
import { expect } from 'vitest';
import { PATIENCE } from '../support/browser.ts';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export const eventually = <T>(read: () => T | Promise<T>) => expect.poll(read, PATIENCE);

/** Text that is fading in has too little contrast, and a spinner means that more is to come. */
const isMoving = (app: Frame) =>
  app.evaluate(async () => {
    // A transition begins two frames after its element appears.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return document.getAnimations().some(({ playState }) => playState === 'running');
  });

export async function expectAccessible(page: Page) {
  await eventually(() => isMoving(page.frames().at(-1))).toBe(false);
  // axe leaves the contrast of text on a gradient unchecked, and a pane's scroll shade is one.
  for (const frame of page.frames())
    await frame
      .locator('.pane-text')
      .evaluateAll((panes) => panes.forEach(({ style }) => (style.backgroundImage = 'none')));
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG).analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 150)).join(' | ')}`),
  ).toEqual([]);
}

export const storedIn = (app: Page | Frame) =>
  app.evaluate(() => JSON.stringify([sessionStorage, localStorage, window.name]));
