import { badInput } from '../../errors.ts';
import { isObject } from '../../json.ts';

const BLANK = /(?:\s|(?:#|\/\/).*)*/y;
const SEPARATOR = /(?:[\s,]|(?:#|\/\/).*)*/y;
const QUOTED = /"(?:[^"\\\n]|\\.)*"/y;
const TRIPLE_QUOTED = /"""[^]*?"""/y;
const VARIABLE = /\$\{\??\w+\}/y;
const BARE_KEY = /[^\s"'{}[\]:=,#+]+/y;
// As in pyhocon, which HELM reads these files with, a bare value may hold a URL.
const BARE_VALUE = /(?:(?!\s\/\/)[^\r\n"'“”{}[\],#$])+/y;

// Or the next line, with another provider's key in it, would be taken for the value.
const NO_VALUE = /[ \t]*(?:(?:#|\/\/).*)?(?:$|[\r\n](?!\s*["[{]))/y;

const MOST_DEPTH = 100;

/**
 * The part of HOCON that run entries and credentials are written in. Every scalar is text, and `${NAME}` is an
 * environment variable. A fault is given by its line and never quoted: it may be a key.
 */
export function parseHocon(text: string, file: string, env: Record<string, string | undefined>): unknown {
  let at = 0;
  let depth = 0;

  function take(token: RegExp): string | undefined {
    token.lastIndex = at;
    const [found] = token.exec(text) ?? [];
    at += found?.length ?? 0;
    return found;
  }

  function fail(cause: string, remedy = 'See docs/helm.md.'): never {
    const line = text.slice(0, at).split(/\r\n?|\n/).length;
    throw badInput(`${file}, line ${line}: ${cause}.`, remedy);
  }

  function quoted(): string | undefined {
    // An escape that JSON lacks is a Windows path's backslash.
    const escape = /\\(?:["\\/nt]|u[\da-f]{4})/gi;
    const unescaped = (found: string): string => (/^\\[NTU]/.test(found) ? found : JSON.parse(`"${found}"`));
    return take(TRIPLE_QUOTED)?.slice(3, -3) ?? take(QUOTED)?.slice(1, -1).replace(escape, unescaped);
  }

  /** Commas between members are optional. */
  function members(closer: string | undefined, readOne: () => void): void {
    if (++depth > MOST_DEPTH) fail('this is nested too deeply');
    for (take(SEPARATOR); text[at] !== closer; take(SEPARATOR)) {
      if (at === text.length) fail(`a closing ${closer} is missing`);
      readOne();
    }
    at++;
    depth--;
  }

  function object(closer?: string): object {
    const fields = new Map<string, unknown>();
    members(closer, () => {
      const key = quoted() ?? take(BARE_KEY) ?? fail('a key is expected');
      if (key === 'include') fail('include is not read', 'Give each file after --conf-paths.');
      take(BLANK);
      if (!take(/[:=]/y) && text[at] !== '{') fail('a colon is expected after the key');
      const [earlier, next] = [fields.get(key), take(NO_VALUE) === undefined ? value() : undefined];
      // HOCON would keep the last list and silently drop the first.
      if (Array.isArray(earlier)) fail('this list is given twice', 'Join the two into one.');
      fields.set(key, isObject(earlier) && isObject(next) ? { ...earlier, ...next } : next);
    });
    return Object.fromEntries(fields);
  }

  function value(): unknown {
    take(BLANK);
    if (take(/\{/y)) return object('}');
    if (take(/\[/y)) {
      const list: unknown[] = [];
      members(']', () => list.push(value()));
      return list;
    }
    const variable = take(VARIABLE);
    if (variable) return env[variable.replace(/\W/g, '')];
    const bare = (): string | undefined => {
      const found = take(BARE_VALUE)?.trim() ?? fail('a value is expected, in straight double quotes');
      return found === 'null' ? undefined : found;
    };
    return quoted() ?? bare();
  }

  take(BLANK);
  if (text[at] !== '{') return object();
  const root = value();
  take(BLANK);
  return at < text.length ? fail('text follows the closing }') : root;
}
