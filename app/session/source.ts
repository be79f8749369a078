import type { ComponentType } from 'react';
import type { AnimationClip, Object3D } from 'three';
import type { Build } from '../../src/assembly/build.ts';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import type { SlotReport } from '../../src/assembly/tree.ts';
import type { ChunkLoader } from '../../src/catalog/chunk-loader.ts';
import type { CheckOptions } from '../../src/checks/catalog.ts';
import type { Report } from '../../src/checks/report.ts';
import type { LinkBases } from '../../src/sharing/link.ts';
import type { CatalogFiles } from './catalog-files.ts';

/** Says where a catalog is, so that a link can open it again. */
export type CatalogRef =
  /** The site's own catalog: the built-in garage, or what `coachwork serve --catalog` puts in its place. */
  | { kind: 'served' }
  /** `url` may be relative to the site. */
  | { kind: 'hosted'; url: string }
  /**
   * A catalog that is stored in this browser. `name` tells a user who lacks its files which ones to ask for. `vehicle`
   * picks one vehicle, where the files hold several that each make a catalog.
   */
  | { kind: 'local'; id: string; name?: string; vehicle?: string };

export type LocalRef = Extract<CatalogRef, { kind: 'local' }>;

/** Makes models for a catalog whose parts name no model files. */
export interface ModelGenerator {
  /** Gives the models by slot path, or none while it waits for `awaited` files. */
  modelsFor(snapshot: Snapshot): {
    models: Map<string, { scene: Object3D; animations: AnimationClip[] }>;
    awaited: number;
  };
  /** Stops waiting, and goes on without the files that have not arrived. */
  cancel(): void;
  dispose(): void;
}

/** The components that a source adds to the screen. */
export interface SourceScreen {
  /** Replaces the figures under the vehicle. */
  Strip?: ComponentType;
  /** The side panel for a selection of the kind `source`. */
  Panel?: ComponentType<{ page: string }>;
  /** Rendered above a slot's candidates. */
  SlotDetails?: ComponentType<{ report: SlotReport; snapshot: Snapshot }>;
}

/** Reads and writes the stored copy of a catalog that can be edited. */
export interface SourceStorage {
  /** The text of `catalog.json` as it is stored now, which another tab may have changed. */
  readText(): Promise<string | undefined>;
  /** Adds, replaces or, for `undefined`, removes files, all or none. It also stores the catalog's name. */
  write(changes: Iterable<readonly [string, Blob | undefined]>, name: string): Promise<void>;
}

/**
 * Where a session's catalog comes from: the site, another server, this browser or a mod. The rest of the app asks a
 * source what it can do, and never what kind it is. A source belongs to one session, which disposes of it.
 */
export interface CatalogSource {
  readonly ref: CatalogRef;
  /** The catalog's JSON as it was opened, with its bases and the slots that its models declare, but without its chunks. */
  readonly json: unknown;
  readonly files: CatalogFiles;
  /** The build to start from, in place of the first vehicle's stock build. */
  readonly defaultBuild?: Build;
  /** The builds that come with the files. A link that would be long names one, and holds only the differences. */
  readonly linkBases?: LinkBases;
  /** True where builds normally name parts that the catalog lacks, and the source lists those itself. */
  readonly reportsMissingParts?: boolean;
  readonly screen?: SourceScreen;
  /** Present if the editor can change this catalog. */
  readonly storage?: SourceStorage;
  /** For a catalog that loads its parts on demand. The session calls it, so the engine never waits. */
  readonly chunks?: Pick<ChunkLoader, 'lacks' | 'load'>;
  /** `onChange` is called when `modelsFor` would give a new answer. */
  createModelGenerator?(onChange: () => void): ModelGenerator;
  /** Gives the report that `coachwork check` would print. */
  check?(options?: CheckOptions): Promise<Report>;
  /** Stops the source's workers. */
  dispose?(): void;
}
