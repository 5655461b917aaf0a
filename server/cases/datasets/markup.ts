import { strFromU8 } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import { officeParts } from '../../archives.ts';
import { badInput } from '../../errors.ts';

const { getElementsByTagName: all, textContent, isTag } = DomUtils;

/** MEDIQA's questions, each with the answer that its experts ranked first. */
export function rankedAnswers(xml: string, file: string): Record<string, string>[] {
  const document = parseDocument(xml, { xmlMode: true });
  const root = document.children.find(isTag);
  if (!root || !xml.includes(`</${root.name}`))
    throw badInput(`${file} is not a whole XML document.`, 'Download it again.');
  return all('Question', document).map((question) => {
    const best = all('Answer', question).find(({ attribs }) => attribs.ReferenceRank === '1');
    return {
      Question: textContent(all('QuestionText', question)),
      Answer: best ? textContent(all('AnswerText', best)) : '',
    };
  });
}

const PART = 'word/document.xml';
const SPACING: Record<string, string> = { 'w:br': '\n', 'w:tab': '\t' };

/** The supplement of Omiye et al. 2023: a reply follows each "Run N: question", and red text marks a concern. */
export function markedReplies(docx: Uint8Array, file: string): Record<string, string>[] {
  const xml = strFromU8(officeParts(docx, file)[PART]!);
  const [body] = all('w:body', parseDocument(xml, { xmlMode: true }));
  const replies: { question: string; lines: string[]; isRed: boolean }[] = [];
  // Without the paragraphs of tables, as in HELM.
  for (const paragraph of all('w:p', body!.children, false)) {
    const runs = all('w:r', paragraph);
    const text = runs
      .flatMap((run) => run.children.filter(isTag))
      .map((part) => (part.name === 'w:t' ? textContent(part) : (SPACING[part.name] ?? '')))
      .join('')
      .trim();
    const reply = replies.at(-1);
    if (/^Run .*:/s.test(text))
      replies.push({ question: /: (.*)/s.exec(text)?.[1] ?? '', lines: [], isRed: false });
    else if (reply) {
      reply.lines.push(text);
      reply.isRed ||= all('w:color', runs).some(
        ({ attribs }) => attribs['w:val']?.toUpperCase() === 'FF0000',
      );
    }
  }
  return replies
    .filter(({ question }) => question)
    .map(({ question, lines, isRed }) => ({
      Question: question,
      Response: lines.join('\n'),
      'True/False': String(isRed),
    }));
}
