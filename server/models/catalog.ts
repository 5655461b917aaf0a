import { badInput } from '../errors.ts';
import { agentOf } from './agent/agent.ts';
import { baselines } from './baselines.ts';
import { providerOf, type Candidate, type ModelInfo, type PricedModel } from './candidate.ts';
import { conversing, type ChatModel } from './chat.ts';
import { billedTo, type Meter } from './meter.ts';
import { WITH_TOOLS, withoutTools } from './model-id.ts';
import { providerConfigSchema, type ProviderConfig } from './provider-config.ts';
import { hosted } from './provider-settings.ts';
import { noKey, openProvider, type Env } from './provider.ts';
import type { Timing } from './scheduler.ts';
import { isTeam, TEAM, type Teams } from './team/config.ts';
import { teamOf } from './team/team.ts';
import type { Throttles } from './throttle.ts';
import { whereApplicable } from './vision.ts';

interface ProviderInfo {
  name: string;
  host: string;
  /** Written in the configuration, as against found from OPENAI_API_KEY or ANTHROPIC_API_KEY. */
  configured: boolean;
  /** Suggested names, without the provider's prefix. */
  models: string[];
}

export interface Catalog {
  providers: ProviderInfo[];
  teams: Teams;
  candidate: (id: string, meter?: Meter) => Candidate;
  /** A provider's model, for whatever is built on plain calls, such as a juror. */
  chatModel(id: string, meter?: Meter): ChatModel;
  /** For an estimate: it can send nothing, and needs no key. */
  priced: (model: ModelInfo) => PricedModel;
}

/** One catalog serves a whole process, so that a provider's concurrency holds across studies. */
export function createCatalog(
  configured: Record<string, ProviderConfig>,
  env: Env,
  timing?: Timing,
  throttles: Throttles = new Map(),
): Catalog {
  const taken = ['baseline', TEAM].find((name) => Object.hasOwn(configured, name));
  if (taken)
    throw badInput(`"${taken}" is the prefix of Chartjury's own ids.`, 'Give that provider another name.');
  const found = Object.entries(hosted)
    .filter(([name, { apiKeyEnv }]) => env[apiKeyEnv]?.trim() && !Object.hasOwn(configured, name))
    .map(([kind]) => [kind, providerConfigSchema.parse({ kind })] as const);
  const providers = [...Object.entries(configured), ...found].map(([name, config]) =>
    openProvider(name, config, env, timing, throttles),
  );

  function chatModel(id: string, meter?: Meter): ChatModel {
    if (isTeam(id))
      throw badInput(`${id} is a team, and a juror is one model.`, 'Name its members as jurors.');
    if (id.endsWith(WITH_TOOLS))
      throw badInput(
        `${id} is an agent, and a juror is shown the whole chart.`,
        `Write ${withoutTools(id)}.`,
      );
    const [, name, model] = /^([\w.-]+)\/([!-~]{1,200})$/.exec(id) ?? [];
    if (name === undefined || model === undefined)
      throw badInput(`"${id}" is not a model id.`, 'Write provider/name, such as baseline/latest-facts.');
    const provider = providers.find((each) => each.name === name);
    if (provider) return provider.chatModel(model, meter);
    const keyName = Object.entries(hosted).find(([kind]) => kind === name)?.[1].apiKeyEnv;
    if (keyName) throw noKey(name, keyName);
    const known = [...providers.map((each) => each.name), 'baseline'].join(', ');
    throw badInput(`There is no provider "${name}".`, `Use one of ${known}, or add it: see docs/models.md.`);
  }

  function priced(model: ModelInfo): PricedModel {
    if (model.members) return { ...model, members: model.members.map(priced) };
    const provider = providers.find(({ name }) => name === providerOf(model.id));
    return {
      ...model,
      tariff: async () => provider?.tariffOf(withoutTools(model.id).slice(provider.name.length + 1)),
    };
  }

  function candidate(id: string, meter?: Meter): Candidate {
    if (providerOf(id) !== 'baseline')
      return id.endsWith(WITH_TOOLS)
        ? agentOf(chatModel(withoutTools(id), billedTo(id, meter)))
        : conversing(chatModel(id, meter));
    const baseline = baselines.find((each) => each.id === id);
    if (baseline) return baseline;
    const known = baselines.map((each) => each.id).join(', ');
    throw badInput(`There is no built-in model "${id}".`, `Use one of ${known}.`);
  }

  return {
    providers: providers.map(({ name, host, models }) => ({
      name,
      host,
      configured: Object.hasOwn(configured, name),
      models,
    })),
    teams: {},
    chatModel,
    priced,
    candidate: (id, meter) => whereApplicable(candidate(id, meter)),
  };
}

export const withTeams = (catalog: Catalog, teams: Teams): Catalog => ({
  ...catalog,
  teams,
  candidate: (id, meter) =>
    isTeam(id) ? teamOf(id, teams, catalog.candidate, meter) : catalog.candidate(id, meter),
});

export const teamsIn = (catalog: Catalog): Candidate[] =>
  Object.keys(catalog.teams).map((name) => catalog.candidate(`${TEAM}/${name}`));
