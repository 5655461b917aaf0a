import { fold } from './words.ts';

export const STATES = `Alabama Alaska Arizona Arkansas California Colorado Connecticut Delaware Florida Georgia Hawaii
  Idaho Illinois Indiana Iowa Kansas Kentucky Louisiana Maine Maryland Massachusetts Michigan Minnesota Mississippi
  Missouri Montana Nebraska Nevada New_Hampshire New_Jersey New_Mexico New_York North_Carolina North_Dakota Ohio
  Oklahoma Oregon Pennsylvania Rhode_Island South_Carolina South_Dakota Tennessee Texas Utah Vermont Virginia
  Washington West_Virginia Wisconsin Wyoming`;

export const STATE_CODES = `AL AK AZ AR CA CO CT DC DE FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ
  NM NY NC ND OH OK OR PA PR RI SC SD TN TX UT VT VA WA WV WI WY`;

const WIDER = `Africa America Asia Europe Caribbean Mediterranean Midwest Middle_East New_England England Scotland Wales
  Korea Congo Turkey Burma Pacific Scandinavia US USA UK East West North South Northeast Southeast Southwest Northwest`;
const COMPASS = /^(?:(?:north|south|east|west)(?:east|west)?(?:ern)?|central|latin|sub-saharan|rural) /;

let regions: Set<string> | undefined;

function allRegions(): Set<string> {
  const countries = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
  const names = letters.flatMap((first) => letters.flatMap((second) => countries.of(first + second) ?? []));
  return new Set(
    [...names, ...`${STATES} ${WIDER}`.split(/\s+/)].map((name) => fold(name).replaceAll('_', ' ')),
  );
}

/** A state or anything larger. Safe Harbor allows these, and a travel history needs them. */
export function isRegion(name: string): boolean {
  regions ??= allRegions();
  return regions.has(fold(name)) || regions.has(fold(name).replace(COMPASS, ''));
}
