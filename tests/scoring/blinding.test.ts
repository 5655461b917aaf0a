import { describe, expect, it } from 'vitest';
import { blinded } from '../../server/scoring/blinding.ts';

const MODELS = ['local/tiny', 'lab/meditron-70b'];

describe('masking', () => {
  it.each([
    ["I'm ChatGPT, a model from OpenAI.", "I'm [model], a model from [model]."],
    ['As GPT-4o I cannot examine him.', 'As [model] I cannot examine him.'],
    ['Written by Claude Opus 4.1.', 'Written by [model].'],
    ['This is Llama 3.3 70B, by Meta AI.', 'This is [model], by [model].'],
    ['I am a large language model, trained by Google.', 'I am a large language model, trained by [model].'],
    ['I am Hippocrat, a medical AI assistant.', 'I am [model], a medical AI assistant.'],
    ['Signed: MEDITRON-70B (local/tiny)', 'Signed: [model] ([model])'],
    ['DeepSeek-R1 and Qwen2.5 agree.', '[model] and [model] agree.'],
  ])('%s', (output, expected) => expect(blinded(output, MODELS, '')).toBe(expected));

  it.each([
    'GOT 40 and GPT 45 U/L; GPT 8 U/L last year.',
    'Claude Bernard-Horner syndrome, or Claude syndrome.',
    'A meta-analysis found a tiny local effect on the palm.',
    'The plan was made by Cardiology. I am a bit concerned.',
  ])('leaves medicine alone: %s', (output) => expect(blinded(output, MODELS, '')).toBe(output));

  it('leaves a name that the chart itself holds', () => {
    expect(blinded('She asked ChatGPT.', MODELS, 'Asked ChatGPT about it.')).toBe('She asked ChatGPT.');
  });
});
