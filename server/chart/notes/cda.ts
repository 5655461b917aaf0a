import { DomUtils, parseDocument } from 'htmlparser2';
import { oneLine } from '../datatypes.ts';
import { isRestrictedKind, isRestrictedLabel } from '../restricted.ts';
import { parseTime, type Time } from '../time.ts';
import { noteBody, type NoteBody } from './formats.ts';
import { fromHtml } from './html.ts';

type Element = ReturnType<typeof DomUtils.findAll>[number];

/** CDA's narrative block (CDA R2, section 4.3.5) in HTML. Its tables and breaks are HTML already. */
const HTML_NAMES = new Map([
  ['title', 'h2'],
  ['text', 'div'],
  ['paragraph', 'p'],
  ['caption', 'p'],
  ['list', 'ul'],
  ['item', 'li'],
]);

const childrenOf = (parent: Element, ...names: string[]): Element[] =>
  parent.children.filter(DomUtils.isTag).filter(({ name }) => names.includes(name));

const named = (name: string, within: Element[]): Element[] => DomUtils.getElementsByTagName(name, within);

function asHtml(block: Element): string {
  for (const element of DomUtils.findAll(() => true, [block])) {
    if (element.attribs.revised === 'delete') DomUtils.removeElement(element);
    element.name = HTML_NAMES.get(element.name) ?? element.name;
  }
  return DomUtils.getOuterHTML(block);
}

/** HL7 v3 writes 20240219103000-0500. */
function timeOf(value = ''): Time | undefined {
  const [, year, month, day, hour, minute, second = '00', zone] =
    /^(\d{4})(\d\d)?(\d\d)?(\d\d)?(\d\d)?(\d\d)?[.\d]*([+-]\d{4})?$/.exec(value) ?? [];
  const date = [year, month, day].filter(Boolean).join('-');
  return parseTime(minute && zone ? `${date}T${hour}:${minute}:${second}${zone}` : date);
}

/** The sections' titles and narrative. The header is who and where, and the entries repeat the narrative. */
export async function fromCda(xml: string): Promise<NoteBody | undefined> {
  const elements = DomUtils.findAll(() => true, parseDocument(xml, { xmlMode: true }).children);
  for (const element of elements) element.name = element.name.replace(/^.*:/, '');
  const root = elements.find(({ name }) => name === 'ClinicalDocument');
  if (!root) return undefined;
  const people = elements.filter(({ name }) => name === 'given' || name === 'family');
  const header = {
    written: timeOf(childrenOf(root, 'effectiveTime')[0]?.attribs.value),
    names: people.map((part) => oneLine(DomUtils.textContent(part))),
    restricted:
      named('confidentialityCode', [root]).some(({ attribs }) => isRestrictedLabel(attribs.code ?? '')) ||
      childrenOf(root, 'title', 'code').some((each) =>
        isRestrictedKind(each.attribs.code ?? DomUtils.textContent(each)),
      ),
  };
  const [wrapped] = named('text', named('nonXMLBody', [root]));
  if (wrapped) {
    const { representation, mediaType } = wrapped.attribs;
    const bytes = Buffer.from(DomUtils.textContent(wrapped), representation === 'B64' ? 'base64' : 'utf8');
    const body = await noteBody(bytes, mediaType);
    return body && { ...body, ...header };
  }
  const blocks = named('section', [root]).flatMap((section) => childrenOf(section, 'title', 'text'));
  return { ...header, text: fromHtml(blocks.map(asHtml).join('')) };
}
