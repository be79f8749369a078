/** The open catalog's source, and the one way in which it changes. */
import { useStore } from 'zustand';
import { stockBuild, type Build } from '../../../../src/assembly/build.ts';
import { BundleError } from '../../../../src/catalog/files/bundle.ts';
import { CatalogError } from '../../../../src/catalog/problems.ts';
import type { CatalogJson } from '../../../../src/catalog/schema.ts';
import { capitalised } from '../../../../src/catalog/words.ts';
import { assembly, catalog, opened, updateCatalog } from '../../../session/session.ts';
import { announce, dismiss, notify } from '../../../ui/notices.ts';
import { EditError, isNamedBy, standsAlone, type Edit } from '../edits/edit.ts';
import { createHistory } from './history.ts';

/** Changes the build on show. Its own undo ends, since those steps may name parts that have gone. */
export function show(build: Build): void {
  assembly.store.receive(() => assembly.load(build));
}

function adopt(source: CatalogJson): void {
  const vehicles = source.parts.filter(standsAlone);
  if (!vehicles.some((vehicle) => isNamedBy(vehicle, assembly.build.vehicle))) {
    const other = catalog.vehicles.find(({ guid }) => vehicles.some((vehicle) => isNamedBy(vehicle, guid)));
    if (!other) throw new EditError('A catalog needs a vehicle, and this is its only one.');
    show(stockBuild(catalog.id, other.guid));
  }
  updateCatalog(source);

  // A choice of what has just been removed would be reported on every later visit.
  const { build, snapshot } = assembly;
  const isLeft = ([path, wish]: [string, string | false]) =>
    (wish === false || catalog.find(wish)) && snapshot.at(path.split('/', 1).join());
  const config = Object.fromEntries(Object.entries(build.config).filter(isLeft));
  const isOffered = ([name]: [string, unknown]) => snapshot.vehicle.paints?.some((channel) => channel.name === name);
  show({ ...build, config, paints: Object.fromEntries(Object.entries(build.paints).filter(isOffered)) });
}

/** It starts from the JSON as it was written, which has been validated, so that fields unknown to the schema are kept. */
export const history = createHistory(opened.json as CatalogJson, adopt);

export function currentSource(): CatalogJson {
  return history.store.getState().source;
}

export function useSource(): CatalogJson {
  return useStore(history.store, ({ source }) => source);
}

/** The words of a refusal. Any other error is a fault, and is thrown on. */
export function refusalIn(error: unknown): string {
  if (error instanceof EditError || error instanceof BundleError) return error.message;
  if (!(error instanceof CatalogError)) throw error;
  const [{ place = '', message = '' } = {}] = error.problems;
  return `${capitalised(message)} (${place}).`;
}

export function reportRefusal(error: unknown): void {
  notify({ id: 'editor', tone: 'caution', text: `Nothing was changed. ${refusalIn(error)}` });
}

/** Makes an edit as one step, or says why not in a notice. A field calls `history.edit`, and shows the refusal itself. */
export function act(step: string, edit: Edit): boolean {
  try {
    history.edit(step, edit);
  } catch (error) {
    reportRefusal(error);
    return false;
  }
  dismiss('editor');
  announce(step);
  return true;
}
