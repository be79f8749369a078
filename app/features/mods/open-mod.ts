/** The open mod. It exists before the catalog does, so nothing here may import that. */
import type { Remote } from 'comlink';
import { create } from 'zustand';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { problemsOf } from '../../../src/beamng/check.ts';
import { MergedBuild } from '../../../src/beamng/merged-build.ts';
import { meshOf } from '../../../src/beamng/pieces.ts';
import { distinct, missingOnce, type ModProblem } from '../../../src/beamng/problems.ts';
import type { Folder } from '../../../src/beamng/read.ts';
import { Structure } from '../../../src/beamng/structure.ts';
import type { ModVehicle } from '../../../src/beamng/vehicle.ts';
import { memoised } from '../../../src/catalog/parts.ts';
import type { Reader } from './worker.ts';

export const LAYERS = ['nodes', 'beams', 'surfaces', 'wheels'] as const;

export interface ModView {
  /** The visitor's choice. Until there is one, the meshes are shown if any is found. */
  chosen: 'meshes' | 'structure' | undefined;
  shown: 'meshes' | 'structure';
  /** What the structure is drawn with. */
  layers: Record<(typeof LAYERS)[number], boolean>;
  /** Of the textures that could not be decoded. */
  unreadable: ModProblem[];
}

export class OpenMod {
  readonly id: string;
  readonly vehicle: ModVehicle;
  readonly folders: readonly Folder[];
  readonly reader: Remote<Reader>;
  readonly hasMeshFiles: boolean;
  readonly useView;
  /** The last few only: undo and previews keep many snapshots alive, and a structure is megabytes. */
  #structures: Structure[] = [];

  constructor(parts: Pick<OpenMod, 'id' | 'vehicle' | 'folders' | 'reader' | 'hasMeshFiles'>) {
    ({
      id: this.id,
      vehicle: this.vehicle,
      folders: this.folders,
      reader: this.reader,
      hasMeshFiles: this.hasMeshFiles,
    } = parts);
    this.useView = create<ModView>(() => ({
      chosen: undefined,
      shown: parts.hasMeshFiles ? 'meshes' : 'structure',
      layers: { nodes: true, beams: true, surfaces: true, wheels: true },
      unreadable: [],
    }));
  }

  structureOf(snapshot: Snapshot): Structure {
    const structure =
      this.#structures.find(({ mergedBuild }) => mergedBuild.snapshot === snapshot) ??
      new Structure(new MergedBuild(this.vehicle, snapshot));
    this.#structures = [structure, ...this.#structures.filter((other) => other !== structure).slice(0, 2)];
    return structure;
  }

  readonly problemsOf = memoised(async (snapshot: Snapshot) => {
    const structure = this.structureOf(snapshot);
    const names = ['flexbodies', 'props'].flatMap((section) =>
      structure.rows(section).flatMap((row) => meshOf(row) ?? []),
    );
    const { found, problems } = await this.reader.find(names);
    return missingOnce(
      distinct([...problemsOf(structure, this.hasMeshFiles ? new Set(found) : undefined), ...problems]),
    );
  });

  /** Three.js comes with it, so the panels do not wait for it. */
  async modeller(onChange: () => void) {
    const { Modeller } = await import('./model-generator.ts');
    return new Modeller(this, onChange);
  }
}
