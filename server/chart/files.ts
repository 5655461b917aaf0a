import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { partition } from 'es-toolkit';
import { badInput, UserError } from '../errors.ts';
import { unreadable } from '../user-files.ts';
import { isObject, jsonOrNothing } from '../json.ts';

export interface RawResource {
  resourceType: string;
  id: string;
  [field: string]: unknown;
}

/** Told of each file, line or entry that holds no resource. The message never quotes the content. */
export type OnSkipped = (message: string) => void;

const FHIR_FILE = /\.(json|ndjson|jsonl)(\.gz)?$/i;
const REMEDY = 'Give FHIR R4 as JSON: a Bundle, a resource, NDJSON (also gzipped) or a folder of these.';

/** In characters. A small gzip file can unpack without end. */
const LONGEST = { line: 200e6, file: 500e6 };

const tooLong = (what: string, most: number): UserError =>
  new UserError('too-large', `${what} is over ${most / 1e6} MB.`, 'Give NDJSON, with one resource a line.');

const isResource = (value: unknown): value is Record<string, unknown> & { resourceType: string } =>
  isObject(value) && typeof value.resourceType === 'string';

/** Every resource in Bundles, single-resource files, NDJSON and folders of these, with Bundles opened. */
export async function* readFhirFiles(
  paths: string[],
  onSkipped: OnSkipped = () => {},
): AsyncIterable<RawResource> {
  for (const path of paths) {
    let found = false;
    for (const file of await filesAt(path)) {
      for await (const resource of fileResources(file, onSkipped)) {
        found = true;
        yield resource;
      }
    }
    if (!found) throw badInput(`${path} holds no FHIR resource.`, REMEDY);
  }
}

async function filesAt(path: string): Promise<string[]> {
  try {
    if (!(await stat(path)).isDirectory()) return [path];
    // Hidden names are tools' own files, such as the ._ twins that macOS puts in archives.
    return (await readdir(path, { recursive: true }))
      .filter((name) => FHIR_FILE.test(name) && !name.split(sep).some((part) => part.startsWith('.')))
      .sort()
      .map((name) => join(path, name));
  } catch (error) {
    throw unreadable(path, error);
  }
}

function fileBytes(file: string): AsyncIterable<Uint8Array> {
  const raw = createReadStream(file, { highWaterMark: 1 << 18 });
  return /\.gz$/i.test(file) ? pipeline(raw, createGunzip(), () => {}) : raw;
}

async function* textChunks(bytes: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** A chunk's whole lines at a time. */
async function* lineBatches(bytes: AsyncIterable<Uint8Array>, label: string): AsyncIterable<string[]> {
  let rest = '';
  for await (const chunk of textChunks(bytes)) {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    if (rest.length > LONGEST.line) throw tooLong(`A line of ${label}`, LONGEST.line);
    yield lines;
  }
  yield [rest];
}

/** The resources in NDJSON, as it arrives. `label` names it in messages. The stream's own errors pass through. */
export async function* ndjsonResources(
  stream: AsyncIterable<Uint8Array>,
  label: string,
  onSkipped: OnSkipped,
): AsyncIterable<RawResource> {
  let number = 0;
  for await (const lines of lineBatches(stream, label)) {
    for (const line of lines) {
      const place = `${label}, line ${++number},`;
      if (line.trim() === '') continue;
      const value = jsonOrNothing(line);
      if (value === undefined) onSkipped(`${place} is not JSON.`);
      else yield* resourcesIn(value, () => onSkipped(`${place} holds something not FHIR.`));
    }
  }
}

async function* fileResources(file: string, onSkipped: OnSkipped): AsyncIterable<RawResource> {
  try {
    if (!/\.(ndjson|jsonl)(\.gz)?$/i.test(file)) {
      let text = '';
      for await (const chunk of textChunks(fileBytes(file))) {
        text += chunk;
        if (text.length > LONGEST.file) throw tooLong(file, LONGEST.file);
      }
      const value = jsonOrNothing(text);
      if (value !== undefined)
        return yield* resourcesIn(value, () => onSkipped(`${file} holds something not FHIR.`));
      // Some bulk exports name their NDJSON files .json.
      if (!isResource(jsonOrNothing(text.split('\n', 1)[0]!)))
        throw badInput(`${file} is not valid JSON.`, REMEDY);
    }
    yield* ndjsonResources(fileBytes(file), file, onSkipped);
  } catch (error) {
    throw error instanceof UserError ? error : unreadable(file, error);
  }
}

/** Far beyond any real resource, and far short of what overflows the stack of a later walk. */
const MOST_DEPTH = 200;

function fitsIn(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (depth === 0) return false;
  for (const key in value) if (!fitsIn((value as Record<string, unknown>)[key], depth - 1)) return false;
  return true;
}

/** The resources in a JSON value: itself, or the members of a Bundle or an array. Changes the value. */
export function* resourcesIn(value: unknown, onOther: () => void = () => {}): Iterable<RawResource> {
  if (Array.isArray(value)) for (const member of value) yield* resourcesIn(member, onOther);
  else if (!isResource(value)) onOther();
  else if (value.resourceType !== 'Bundle') {
    if (fitsIn(value, MOST_DEPTH)) yield withId(value);
    else onOther();
  } else {
    const all = Array.isArray(value.entry) ? value.entry.filter(isObject) : [];
    const [entries, tooDeep] = partition(all, (entry) => fitsIn(entry, MOST_DEPTH));
    tooDeep.forEach(() => onOther());
    const targets = new Map<string, string>();
    for (const { resource, fullUrl } of entries) {
      if (!isResource(resource) || typeof fullUrl !== 'string') continue;
      targets.set(fullUrl, `${resource.resourceType}/${withId(resource, fullUrl).id}`);
    }
    for (const { resource } of entries) {
      if (resource === undefined) continue;
      resolveReferences(resource, targets);
      if (isResource(resource) && resource.resourceType !== 'Bundle') yield withId(resource);
      else yield* resourcesIn(resource, onOther);
    }
  }
}

function withId(resource: Record<string, unknown>, fullUrl = ''): RawResource {
  if (typeof resource.id === 'number') resource.id = String(resource.id);
  if (typeof resource.id !== 'string' || resource.id === '') {
    resource.id =
      /(?:^urn:uuid:|\/[A-Z][A-Za-z]+\/)([\w.-]+)$/.exec(fullUrl)?.[1] ??
      createHash('sha256').update(JSON.stringify(resource)).digest('hex').slice(0, 32);
  }
  return resource as RawResource;
}

function resolveReferences(value: unknown, targets: Map<string, string>): void {
  if (typeof value !== 'object' || value === null) return;
  const fields = value as Record<string, unknown>;
  for (const key in fields) {
    const field = fields[key];
    if (typeof field !== 'string') resolveReferences(field, targets);
    // An attachment's url may name a Binary in the same Bundle.
    else if (key === 'reference' || (key === 'url' && 'contentType' in fields))
      fields[key] = targets.get(field) ?? field;
  }
}
