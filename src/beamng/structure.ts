/** Computes the final positions of a build's nodes, and the records that connect them, in the game's axes. */
import type { Vector } from '../catalog/schema.ts';
import type { MergedBuild, Use } from './merged-build.ts';
import { danglingUnder } from './references.ts';
import { idIn, isTable, namesIn, numberIn, type Row } from './tables.ts';
import { TRANSFORM_KEY, transformed } from './transforms.ts';

export interface Node {
  position: Vector;
  row: Row<Use>;
}

const NOTHING_MORE = /^$/;
const OF_NODES = new RegExp(`${TRANSFORM_KEY.source}|^(group|ignoreNodeOffset)$`);
const OF_MESHES = new RegExp(`${OF_NODES.source}|^(pos|rot|scale|materialOverride|base\\w+)$`);
const OF_WHEELS = /^(scale)?(radius|hubRadius|tireWidth|hubWidth|numRays|hasTire|wheelOffset)$/;
export const WHEEL_SECTIONS = [
  'pressureWheels',
  'wheels',
  'hubWheels',
  'hubWheelsTSV',
  'hubWheelsTSI',
  'monoHubWheels',
];

export class Structure {
  readonly mergedBuild: MergedBuild;
  readonly nodes = new Map<string, Node>();
  readonly #linked = new Map<string, Row<Use>[]>();

  constructor(mergedBuild: MergedBuild) {
    this.mergedBuild = mergedBuild;
    for (const row of mergedBuild.rows('nodes', { follows: OF_NODES })) {
      const along = (key: string) => numberIn(row.get(key)) ?? 0;
      const id = idIn(row.get('id'));
      if (id !== undefined)
        this.nodes.set(id, { position: transformed([along('posX'), along('posY'), along('posZ')], row), row });
    }
  }

  /** Returns the records of a table, without those that refer to a missing node. */
  rows(section: string): Row<Use>[] {
    const known = this.#linked.get(section);
    if (known) return known;
    const follows = WHEEL_SECTIONS.includes(section)
      ? OF_WHEELS
      : /^(flexbodies|props)$/.test(section)
        ? OF_MESHES
        : NOTHING_MORE;
    const table = this.mergedBuild.section(section);
    const dangling = danglingUnder(isTable(table) ? table[0] : [], (name) =>
      name === 'nodes' ? this.nodes : undefined,
    );
    const rows = this.mergedBuild.rows(section, { follows }).filter((row) => !dangling(row));
    this.#linked.set(section, rows);
    return rows;
  }

  /** Returns the position of the node that a record names in a column. */
  at(row: Row<Use>, column: string): Vector | undefined {
    return this.nodes.get(idIn(row.get(column)) ?? '')?.position;
  }

  /** The groups that contain a node, whether it is written in a part or generated for a wheel. */
  get groups(): Set<string> {
    const groups = new Set<string>();
    for (const { row } of this.nodes.values()) for (const name of namesIn(row.get('group'))) groups.add(name);
    for (const row of WHEEL_SECTIONS.flatMap((section) => this.rows(section))) {
      const columns =
        row.number('numRays') === 0 ? [] : row.get('hasTire') === false ? ['hubGroup'] : ['hubGroup', 'group'];
      for (const name of columns.flatMap((column) => namesIn(row.get(column)))) groups.add(name);
    }
    return groups;
  }
}
