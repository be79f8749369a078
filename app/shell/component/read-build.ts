/** Reads the builds and vehicles that the page around a configurator names. Each error says what is wrong. */
import type { Build } from '../../../src/assembly/build.ts';
import { newBuild } from '../../../src/assembly/defaults.ts';
import type { Catalog } from '../../../src/catalog/catalog.ts';
import type { Part } from '../../../src/catalog/schema.ts';
import { LARGEST_BUILD, parseBuild } from '../../../src/sharing/build-schema.ts';
import { decodeLink } from '../../../src/sharing/link.ts';
import type { Session } from '../../session/session.ts';
import { refuseUnknownFields } from './unknown-fields.ts';

const LISTED_VEHICLES = 8;

export function vehicleNamed(name: string, catalog: Catalog): Part {
  const vehicle = catalog.find(name);
  if (vehicle?.fits.includes('main')) return vehicle;
  const names = catalog.vehicles.slice(0, LISTED_VEHICLES).map(({ identity }) => identity);
  throw new Error(`The catalog has no vehicle "${name.slice(0, 200)}". It has ${names.join(', ')}.`);
}

function refuseForeign(build: Build, catalog: Catalog): Build {
  if (!catalog.opens(build.catalog))
    throw new Error(`The build is of the catalog "${build.catalog}", not "${catalog.id}".`);
  vehicleNamed(build.vehicle, catalog);
  return build;
}

/** The catalog and the vehicle may be left out, and are then the open catalog and `vehicle`. */
export function readBuild(given: unknown, { catalog }: Session, vehicle: string): Build {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) throw new Error('"set" needs a build.');
  if (JSON.stringify(given).length > LARGEST_BUILD) throw new Error(`The build is over ${LARGEST_BUILD / 1e6} MB.`);
  const named = 'vehicle' in given && typeof given.vehicle === 'string' ? catalog.find(given.vehicle) : undefined;
  const build = parseBuild({ ...newBuild(catalog.index, named?.guid ?? vehicle), ...given });
  // A build file's two fields of its own are allowed, so that its contents can be sent as they are.
  refuseUnknownFields(given, { ...build, coachwork: null, format: null }, 'build');
  return refuseForeign(build, catalog);
}

function parseJson(text: string): object {
  if (text.length > LARGEST_BUILD) throw new Error(`The build is over ${LARGEST_BUILD / 1e6} MB.`);
  try {
    return JSON.parse(text) as object;
  } catch (error) {
    throw new Error(`The build is not valid JSON: ${(error as Error).message}`);
  }
}

/** Reads JSON, a link, its fragment, or what follows `build=` in that. A URL or a fragment may have no build. */
export function readBuildText(text: string, session: Session, vehicle: string): Build | undefined {
  if (text.startsWith('{')) return readBuild(parseJson(text), session, vehicle);
  const build = decodeLink(/^\d+\./.test(text) ? `build=${text}` : text, { bases: session.source.linkBases });
  if (!build && !/^(#|https?:)/.test(text)) throw new Error('A build is a link, the fragment of one, or JSON.');
  return build && refuseForeign(build, session.catalog);
}
