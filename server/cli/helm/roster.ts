import { memoize } from 'es-toolkit';
import { baselines } from '../../models/baselines.ts';
import { providerOf, type Candidate } from '../../models/candidate.ts';
import type { Catalog } from '../../models/catalog.ts';
import type { Meter } from '../../models/meter.ts';
import { WITH_TOOLS, withoutTools } from '../../models/model-id.ts';
import { isTeam, type Teams } from '../../models/team/config.ts';
import { teamOf } from '../../models/team/team.ts';
import type { Juror } from '../../scoring/juror.ts';
import { jurorFor } from '../../scoring/jury.ts';
import type { Rubric } from '../../scoring/rubric.ts';
import type { OpenCatalog } from '../catalogs.ts';
import { endpointOf, type Surroundings } from './endpoint.ts';
import type { ModelName } from './entries.ts';
import { withTemperature } from './temperature.ts';

export interface Contestant extends ModelName {
  temperature?: number;
}

interface Seat {
  catalog: Catalog;
  /** Its id in that catalog. */
  servedAs: string;
  /** The name that the user wrote. */
  name: string;
  deployment: string;
  model: string;
  temperature?: number;
}

export const defaultContestants: Contestant[] = baselines.map(({ id }) => ({ model: id }));

/** Candidates and jurors under the names that HELM's files give them. */
export function createRoster(
  around: Surroundings & { teams: Teams },
  openCatalog: OpenCatalog,
  tell: (notice: string) => void,
  meter?: Meter,
) {
  // Models that are reached alike share their connections.
  const catalogOf = memoize((settings: string) =>
    openCatalog(...(JSON.parse(settings) as Parameters<OpenCatalog>)),
  );
  const modelOfId = new Map<string, string>();

  function seatOf(named: Contestant): Seat {
    const name = named.model ?? named.deployment!;
    if (providerOf(name) === 'baseline' || isTeam(name)) {
      const temperature = isTeam(name) ? named.temperature : undefined;
      return {
        catalog: openCatalog({}, {}),
        servedAs: name,
        name,
        deployment: name,
        model: name,
        temperature,
      };
    }
    // HELM's files know the plain model.
    const tools = name.endsWith(WITH_TOOLS) ? WITH_TOOLS : '';
    const [plainModel, plainDeployment] = [named.model, named.deployment].map((id) => id && withoutTools(id));
    const endpoint = endpointOf({ ...named, model: plainModel, deployment: plainDeployment }, around);
    const { provider, served, env, model, deployment, notices } = endpoint;
    const config = withTemperature(endpoint, named.temperature);
    const { temperature } = config;
    notices.forEach(tell);
    if (temperature === undefined) tell(`${name} is sent no temperature, which it may refuse; HELM sends 0.`);
    const catalog = catalogOf(JSON.stringify([{ [provider]: config }, env]));
    return {
      catalog,
      servedAs: `${provider}/${served}${tools}`,
      name,
      deployment: deployment + tools,
      model,
      temperature,
    };
  }

  /** One name never stands for two deployments or two temperatures, and one deployment has one name. */
  function namer(all: Contestant[]): (named: Contestant) => Seat & { id: string } {
    const seated = memoize(seatOf, { getCacheKey: (named) => JSON.stringify(named) });
    const seats = all.map(seated);
    return (named) => {
      const seat = seated(named);
      const alike = seats.filter(({ deployment }) => deployment === seat.deployment);
      const { name } = alike[0] ?? seat;
      const isShared = seats.some((other) => other.name === name && other.deployment !== seat.deployment);
      const varies = alike.some(({ temperature }) => temperature !== seat.temperature);
      const id = (isShared ? seat.deployment : name) + (varies ? `@t=${seat.temperature ?? 'none'}` : '');
      modelOfId.set(id, seat.model.split('/').at(-1)!.toLowerCase());
      return { ...seat, id };
    };
  }

  /** A team's members are found as any model is, and run at its temperature. */
  function candidateAt({ catalog, servedAs, temperature }: Seat, own: Meter | undefined): Candidate {
    if (!isTeam(servedAs)) return catalog.candidate(servedAs, own);
    const member = (model: string, teamMeter?: Meter): Candidate => ({
      ...candidateAt(namer([])({ model, temperature }), teamMeter),
      id: model,
    });
    return teamOf(servedAs, around.teams, member, own);
  }

  return {
    candidates(all: Contestant[]): (named: Contestant) => Candidate {
      const seat = namer(all);
      return (named) => ({ ...candidateAt(seat(named), meter), id: seat(named).id });
    },
    jurors(all: ModelName[]): (named: ModelName, rubric: Rubric) => Juror {
      const seat = namer(all);
      return (named, rubric) => {
        const { catalog, servedAs, id } = seat(named);
        return { ...jurorFor(servedAs, catalog, rubric, meter), id };
      };
    },
    modelOf: (id: string): string => modelOfId.get(id) ?? id,
  };
}
