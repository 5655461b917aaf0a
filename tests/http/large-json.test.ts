import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseInPieces } from '../../server/http/large-json.ts';

const outcomeOf = async (parse) => {
  try {
    return JSON.stringify(await parse());
  } catch (error) {
    return error.name;
  }
};

const text = fc.string({ unit: fc.constantFrom('[', ']', '{', '}', '"', '\\', ',', 'é', '0', '__proto__') });
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 5 },
    text,
    fc.constantFrom(null, 0),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(text, tie('value'), { maxKeys: 3 }),
  ),
}));

it('gives what JSON.parse gives, on whole and on damaged text, at any depth', async () => {
  const damage = fc.option(fc.tuple(fc.nat(), fc.nat(2), text), { freq: 2 });
  const check = fc.asyncProperty(value, fc.integer({ min: 2, max: 5 }), damage, async (whole, depth, cut) => {
    const characters = JSON.stringify(whole, null, depth % 2).split('');
    if (cut) characters.splice(cut[0] % characters.length, cut[1], cut[2]);
    const json = characters.join('');
    expect(await outcomeOf(() => parseInPieces(Buffer.from(json), depth))).toBe(
      await outcomeOf(() => JSON.parse(json)),
    );
  });
  await fc.assert(check, { seed: 1, numRuns: 1000 });
});
