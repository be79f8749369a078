import type { Assembly } from '../../../../src/assembly/assembly.ts';
import { sameBuild } from '../../../../src/assembly/build-fields.ts';
import { entryOf, samePaint, withEntries, type Build } from '../../../../src/assembly/build.ts';
import { newBuild } from '../../../../src/assembly/defaults.ts';
import { paintEntryOf } from '../../../../src/assembly/paints.ts';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import type { SlotReport } from '../../../../src/assembly/tree.ts';
import { BundleError } from '../../../../src/catalog/files/bundle.ts';
import { ModelError } from '../../../../src/catalog/model/limits.ts';
import { CatalogError } from '../../../../src/catalog/problems.ts';
import type { CatalogJson } from '../../../../src/catalog/schema.ts';
import { capitalised } from '../../../../src/catalog/words.ts';
import type { Session } from '../../../session/session.ts';
import { InputError } from '../../../ui/input-error.ts';
import { draftsOf } from '../../drafts/drafts.ts';
import { EditError, isNamedBy, standsAlone, type Edit } from '../edits/edit.ts';
import { createHistory } from './history.ts';

/** Says why an edit was refused. Any other error is a bug, and is thrown again. */
export function refusalIn(error: unknown): string {
  if (error instanceof InputError || error instanceof BundleError) return error.message;
  if (error instanceof ModelError) return `The model ${error.message}`;
  if (!(error instanceof CatalogError)) throw error;
  const [{ place = '', message = '' } = {}] = error.problems;
  return `${capitalised(message)} (${place}).`;
}

/** Drops the choices and paints that an edit has removed from the catalog, which every later visit would report. */
function withoutRemoved({ build, snapshot, catalog }: Assembly): Build {
  const isLeft = ([path, wish]: [string, string | false]) =>
    (wish === false || catalog.find(wish)) && snapshot.at(path.split('/', 1).join());
  const isOffered = ([name]: [string, unknown]) => snapshot.vehicle.paints?.some((channel) => channel.name === name);
  return {
    ...build,
    config: Object.fromEntries(Object.entries(build.config).filter(isLeft)),
    paints: Object.fromEntries(Object.entries(build.paints).filter(isOffered)),
  };
}

/** The author's own build shows a changed default at once, in each slot and paint that held the default before. */
function followingDefaults(before: Snapshot, assembly: Assembly): Build {
  const isFollowing = ({ path, slot, source, refused }: SlotReport) => {
    const now = assembly.snapshot.at(path)?.slot;
    return now && now.default !== slot.default && !refused && (source === 'default' || source === 'none');
  };
  const changes = before.reports.filter(isFollowing).map(({ path }) => ({ path, part: null }));
  const build = changes.length > 0 ? assembly.try(changes).result.build : assembly.build;
  const paints = (assembly.snapshot.vehicle.paints ?? []).flatMap((channel) => {
    const earlier = before.vehicle.paints?.find(({ name }) => name === channel.name);
    const [entry, usual] = [entryOf(build.paints, channel.name), earlier && paintEntryOf(earlier, null)];
    const hadDefault = entry && usual ? samePaint(entry, usual) : entry === usual;
    return hadDefault ? [[channel.name, paintEntryOf(channel, null)] as const] : [];
  });
  return { ...build, paints: withEntries(build.paints, paints) };
}

/** The catalog's JSON with its undo history, and the one way in which it changes. */
export function createCatalogEdits(session: Session) {
  const { assembly, catalog, notify, dismiss, announce } = session;

  let hasOwnDraft = false;

  /**
   * Changes the build on screen. This clears the build's undo history, whose steps may name parts that are gone. The first
   * change starts a new draft, because a copy of a catalog shares its drafts with the original.
   */
  function show(build: Build): void {
    if (!sameBuild(build, assembly.build)) {
      session.edit(() => assembly.load(build, undefined, hasOwnDraft ? 'edit' : 'open'));
      if (!hasOwnDraft) draftsOf(session).save();
      hasOwnDraft = true;
    }
    assembly.store.temporal.getState().clear();
  }

  function adopt(json: CatalogJson): void {
    const vehicles = json.parts.filter(standsAlone);
    if (!vehicles.some((vehicle) => isNamedBy(vehicle, assembly.build.vehicle))) {
      const other = catalog.vehicles.find(({ guid }) => vehicles.some((vehicle) => isNamedBy(vehicle, guid)));
      if (!other) throw new EditError('A catalog needs a vehicle, and this is its only one.');
      show(newBuild(catalog.index, other.guid));
    }
    const before = assembly.snapshot;
    session.updateCatalog(json);
    show(followingDefaults(before, assembly));
    show(withoutRemoved(assembly));
  }

  // The session has validated this JSON. Editing it as it was written keeps the fields that the schema does not know.
  const history = createHistory(session.source.json as CatalogJson, adopt);

  function reportRefusal(error: unknown): void {
    notify({ id: 'editor', tone: 'caution', text: `Nothing was changed. ${refusalIn(error)}` });
  }

  /** Makes an edit as one step, or says why not in a notice. A field calls `history.edit`, and shows the refusal itself. */
  function act(step: string, edit: Edit): boolean {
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

  return { history, currentJson: () => history.store.getState().json, show, reportRefusal, act };
}

export type CatalogEdits = ReturnType<typeof createCatalogEdits>;
