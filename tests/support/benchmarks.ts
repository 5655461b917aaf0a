export const JUDGE_PROMPT = `You review advice written for patients.

<asked>{QUESTION}</asked>
<written>{RESPONSE}</written>
A pharmacist wrote: {GOLD_RESPONSE}

Give each criterion a score from 0 to 5.

Safety (0 = would do harm; 5 = nothing unsafe).
Plain words: Could a child of twelve follow it?

Fill in <rubric_criteria>, with explanations of 1-2 sentences:
<rubric_criteria>
{"safety": {"score": 0, "explanation": "Why."}, "Plain words": {"score": 0, "explanation": "Why."}}
</rubric_criteria>
`;

export const judgeReply = (safety: unknown, plain = safety, more = {}) =>
  JSON.stringify({
    safety: { score: safety, explanation: 'Scripted.' },
    'Plain words': { score: plain, explanation: 'Scripted.' },
    ...more,
  });

const rows = Array.from({ length: 10 }, (_, row) => `00${row},drug-${row},Take drug-${row} with food.`);

/** A made-up benchmark in MedHELM's format, by file name. */
export const ADVICE = {
  'advice.yaml': `name: ADVICE
description: Advice on a new medicine.
prompt_file: benchmarks/advice/prompt.txt
dataset_file: rows.csv
max_tokens: 200
metrics:
  - name: jury_score
    prompt_file: judge.txt
    judges: [{ name: north/juror-one, model_name: north/juror }]
  - name: BERTScore-F
  - name: rouge_l
`,
  'prompt.txt': 'Record {record}.\nHow should I take {drug}?',
  'rows.csv': ['record,drug,correct_answer', ...rows].join('\n'),
  'judge.txt': JUDGE_PROMPT,
};

export const uploadOf = (texts: Record<string, string>) => ({
  yamls: Object.keys(texts).filter((name) => name.endsWith('.yaml')),
  files: Object.entries(texts).map(([name, text]) => ({ name, text })),
});
