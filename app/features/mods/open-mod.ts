import type { Remote } from 'comlink';
import { createStore, type StoreApi } from 'zustand';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { problemsOf } from '../../../src/beamng/check.ts';
import { MergedBuild } from '../../../src/beamng/merged-build.ts';
import { meshOf } from '../../../src/beamng/pieces.ts';
import { distinct, missingOnce, type ModProblem } from '../../../src/beamng/problems.ts';
import type { Folder } from '../../../src/beamng/read.ts';
import { decisionsOf } from '../../../src/beamng/resolution.ts';
import { Structure } from '../../../src/beamng/structure.ts';
import type { ModVehicle } from '../../../src/beamng/vehicle.ts';
import { memoised } from '../../../src/catalog/parts.ts';
import { useSession } from '../../session/context.tsx';
import type { Session } from '../../session/session.ts';
import type { CatalogSource } from '../../session/source.ts';
import type { Reader } from './worker.ts';

export const LAYERS = ['nodes', 'beams', 'surfaces', 'wheels'] as const;

export interface ModView {
  /** The user's choice. Until there is one, the meshes are shown if any is found. */
  chosen: 'meshes' | 'structure' | undefined;
  shown: 'meshes' | 'structure';
  /** What the structure is drawn with. */
  layers: Record<(typeof LAYERS)[number], boolean>;
  /** The problems of textures that could not be decoded. */
  unreadable: ModProblem[];
  /** The section that the inspector shows. It is kept here so that a visit to a slot does not reset it. */
  section: string | undefined;
}

export class OpenMod {
  readonly id: string;
  readonly vehicle: ModVehicle;
  readonly folders: readonly Folder[];
  readonly reader: Remote<Reader>;
  readonly hasMeshFiles: boolean;
  readonly view: StoreApi<ModView>;
  /** Only the last few are kept, because undo and previews keep many snapshots alive and a structure takes megabytes. */
  #structures: Structure[] = [];

  constructor(parts: Pick<OpenMod, 'id' | 'vehicle' | 'folders' | 'reader' | 'hasMeshFiles'>) {
    ({
      id: this.id,
      vehicle: this.vehicle,
      folders: this.folders,
      reader: this.reader,
      hasMeshFiles: this.hasMeshFiles,
    } = parts);
    this.view = createStore<ModView>(() => ({
      chosen: undefined,
      shown: parts.hasMeshFiles ? 'meshes' : 'structure',
      layers: { nodes: true, beams: true, surfaces: true, wheels: true },
      unreadable: [],
      section: undefined,
    }));
  }

  structureOf(snapshot: Snapshot): Structure {
    const structure =
      this.#structures.find(({ mergedBuild }) => mergedBuild.snapshot === snapshot) ??
      new Structure(new MergedBuild(this.vehicle, snapshot));
    this.#structures = [structure, ...this.#structures.filter((other) => other !== structure).slice(0, 2)];
    return structure;
  }

  readonly decisionsIn = memoised((snapshot: Snapshot) => decisionsOf(snapshot, this.vehicle.sourceOf(snapshot.build)));

  readonly problemsOf = memoised(async (snapshot: Snapshot) => {
    const structure = this.structureOf(snapshot);
    const names = ['flexbodies', 'props'].flatMap((section) =>
      structure.rows(section).flatMap((row) => meshOf(row) ?? []),
    );
    const { found, unread, problems } = await this.reader.find(names);
    const known = new Set(found);
    const meshes = { has: (name: string) => known.has(name), unread };
    return missingOnce(distinct([...problemsOf(structure, this.hasMeshFiles ? meshes : undefined), ...problems]));
  });
}

export interface ModSource extends CatalogSource {
  readonly mod: OpenMod;
}

/** The session's mod, if its catalog is one. */
export function modOf({ source }: Session): OpenMod | undefined {
  return 'mod' in source && source.mod instanceof OpenMod ? source.mod : undefined;
}

/** For the components that a mod's source adds to the screen. */
export function useMod(): OpenMod {
  const mod = modOf(useSession());
  if (!mod) throw new Error('This component needs a session whose catalog is a mod.');
  return mod;
}
