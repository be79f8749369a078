/** Finds the problems in one build of a mod, or in all of its parts and configurations. */
import { entryOf, stockBuild } from '../assembly/build.ts';
import { kindMisfit } from '../assembly/fit.ts';
import { Snapshot } from '../assembly/snapshot.ts';
import type { Catalog, CatalogIndex } from '../catalog/catalog.ts';
import { cached } from '../catalog/indexes.ts';
import { memoised } from '../catalog/parts.ts';
import type { Json } from '../catalog/schema.ts';
import { ExpressionError } from '../expression/value.ts';
import type { MeshNames } from './assets.ts';
import { MergedBuild, type Use } from './merged-build.ts';
import type { ModPart } from './part.ts';
import { meshOf } from './pieces.ts';
import { distinct, type ModProblem } from './problems.ts';
import { danglingUnder } from './references.ts';
import { variableNameOf } from './sliders.ts';
import { Structure } from './structure.ts';
import { expressionIn, type Failure } from './substitution.ts';
import type { Route } from './syntax.ts';
import { field, idIn, isTable, numberIn, readTable, type Row } from './tables.ts';
import type { ModVehicle } from './vehicle.ts';

/** How many faulty rows of one build are reported. */
const MOST_ROW_PROBLEMS = 10_000;

type Said = Pick<ModProblem, 'severity' | 'kind' | 'message'>;

function at({ part, report }: Use, route: Route, said: Said): ModProblem {
  return { ...said, ...part.positionOf(route), path: report.path };
}

function failureText(source: string, { message, position }: ExpressionError): string {
  return `"${source.slice(0, 120)}" fails${position ? ` at character ${position + 2}` : ''}: ${message}`;
}

function stringsIn(value: Json, route: Route = []): [string, Route][] {
  if (typeof value === 'string') return /^\$(=|>>)/.test(value) ? [[value, route]] : [];
  if (typeof value !== 'object' || value === null) return [];
  const entries: [string | number, Json][] = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return entries.flatMap(([key, inner]) => stringsIn(inner, [...route, key]));
}

function faultIn(source: string): Said | undefined {
  if (source.startsWith('$>>')) {
    const message = `"${source.slice(0, 120)}" copies the component here, but the game may find nothing`;
    return { severity: 'warning', kind: 'expression', message };
  }
  try {
    return void expressionIn(source);
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    return { severity: 'error', kind: 'expression', message: failureText(source, error) };
  }
}

const writtenFaults = memoised((part: ModPart) =>
  stringsIn(part.body).flatMap(([source, route]) => {
    const said = faultIn(source);
    return said ? [{ ...said, ...part.positionOf(route) }] : [];
  }),
);

function defaultFault(part: ModPart, name: string, index: CatalogIndex): ModProblem[] {
  const { slot, route } = part.slots.get(name) ?? {};
  if (!slot?.default || slot.default === 'none') return [];
  const fallback = index.find(slot.default);
  if (fallback && !kindMisfit(fallback, slot)) return [];
  const subject = `"${slot.default}", the default of the slot "${name}",`;
  const said: Said = fallback
    ? {
        severity: 'warning',
        kind: 'unfitting-default',
        message: `${subject} does not fit it. It is fitted all the same`,
      }
    : {
        severity: 'missing',
        kind: 'missing-part',
        message: `${subject} is not in the mod. It may be a part of the game`,
      };
  return [{ ...said, ...part.positionOf(route) }];
}

function slotProblems({ snapshot, uses, vehicle }: MergedBuild): ModProblem[] {
  const source = vehicle.sourceOf(snapshot.build);
  return [...uses.values()].flatMap((use) =>
    use.report.slots.flatMap(({ path, name, refused, decisionMethod, cut }) => {
      const problems = decisionMethod === 'default' ? defaultFault(use.part, name, snapshot.index) : [];
      const position = () => use.part.positionOf(use.part.slots.get(name)?.route);
      const subject = `"${entryOf(snapshot.build.config, path)}", chosen for the slot "${name}",`;
      if (refused?.code === 'unknown-part') {
        const message = `${subject} is not in the mod. It may be a part of the game`;
        problems.push({ severity: 'missing', kind: 'missing-part', message, ...position() });
      } else if (refused) {
        problems.push({
          severity: 'warning',
          kind: 'unfitting-choice',
          message: `${subject} does not fit it${source ? ` (${source.name}.pc)` : ''}`,
          ...position(),
        });
      }
      const limit = cut === 'cycle' ? 'is fitted inside itself over and over' : 'takes the tree past its limits';
      if (cut)
        problems.push({
          severity: 'error',
          kind: 'slot',
          message: `The part in the slot "${name}" ${limit}`,
          ...position(),
        });
      return problems.map((problem) => ({ ...problem, path }));
    }),
  );
}

function expressionProblems(mergedBuild: MergedBuild, lacksParts: boolean): ModProblem[] {
  const isForeign = (name: string) => mergedBuild.snapshot.index.withMark(`$${variableNameOf(name)}`).length === 0;
  const worded = (use: Use, route: Route, { source, error, unset }: Failure) => {
    const cause = unset.length > 0 ? ` (${[...new Set(unset)].join(' and ')} has no value)` : '';
    const severity = lacksParts && unset.some(isForeign) ? 'missing' : 'warning';
    // An expression that cannot be parsed is reported once, where it is written.
    return faultIn(source)
      ? []
      : at(use, route, { severity, kind: 'expression', message: failureText(source, error) + cause });
  };
  return [...mergedBuild.uses.values()].flatMap((use) => {
    const { part, holder, report } = use;
    const inSections = Object.keys(part.body)
      .filter((name) => !/^(information|slots2?)$/.test(name))
      .flatMap(
        (name) =>
          mergedBuild.own(use, name)?.failures.flatMap((failure) => worded(use, [name, ...failure.route], failure)) ??
          [],
      );
    const row = holder?.part.slots.get(report.name);
    if (!holder || !row) return inSections;
    const inSlot = [
      ...mergedBuild.slotOptions(use).failures.filter(({ route }) => Object.hasOwn(row.options, route[0] ?? '')),
      ...mergedBuild.slotVariables(report, holder).flatMap(([, { failures }]) => failures),
    ];
    return [...inSections, ...inSlot.flatMap((failure) => worded(holder, row.route, failure))];
  });
}

/** Returns the node ids of all parts. It searches the parts' text, because few of them are ever parsed. */
const nodesOfAnyPart = memoised(({ parts }: ModVehicle) => {
  const texts = new Set([...parts.values()].map(({ entry }) => entry.file.text));
  const rows = [...texts].flatMap((text) =>
    Array.from(text.matchAll(/\[\s*"([^"]*)"[\s,]*(?:[-+\d]|"\$)/g), ([, id = '']) => id),
  );
  const ids = new Set(rows);
  // These ids get their prefix and suffix from a slot.
  const stems = [...ids].flatMap((id) => (id.startsWith('$.') ? id.slice(2) : []));
  return { has: (id: string) => ids.has(id) || stems.some((stem) => id.includes(stem)) };
});

function positionProblems({ nodes }: Structure, lacksParts: boolean): ModProblem[] {
  return [...nodes].flatMap(([id, { row }]) => {
    const column = ['posX', 'posY', 'posZ'].find((key) => numberIn(row.get(key)) === undefined);
    if (!column) return [];
    const message = `The ${column} of the node "${id.slice(0, 120)}" is not a number, and counts as 0`;
    // The value may be a variable that a missing part declares.
    return at(row.owner, ['nodes', row.index], {
      severity: lacksParts && row.get(column) === undefined ? 'missing' : 'warning',
      kind: 'table',
      message,
    });
  });
}

function tableProblems({ mergedBuild, nodes }: Structure, lacksParts: boolean): ModProblem[] {
  const problems: ModProblem[] = [];
  const ids = new Map<string, Set<string | undefined> | false>();
  const idsOf = (section: string) => {
    const read = () =>
      isTable(mergedBuild.section(section)) && new Set(mergedBuild.rows(section).map((row) => idIn(row.get('id'))));
    return section === 'nodes' ? nodes : cached(ids, section, read) || undefined;
  };
  for (const section of mergedBuild.names) {
    const table = mergedBuild.section(section);
    if (!isTable(table) || !table.some(Array.isArray) || section === 'variables') continue;
    const onFault = (fault: string, use: Use, index: number) =>
      problems.length < MOST_ROW_PROBLEMS &&
      problems.push(
        at(use, [section, index], { severity: 'warning', kind: 'table', message: `The table "${section}" ${fault}` }),
      );
    const dangling = danglingUnder(table[0], idsOf);
    for (const row of mergedBuild.rows(section, { follows: /^$/, onFault })) {
      const found = row.get('optional') === true ? undefined : dangling(row);
      if (!found || problems.length >= MOST_ROW_PROBLEMS) continue;
      const isElsewhere = found.section !== 'nodes' || nodesOfAnyPart(mergedBuild.vehicle).has(found.id);
      const whose = isElsewhere ? 'no fitted part has' : 'no part of the mod has';
      const message = `A row of "${section}" is left out: ${whose} the ${found.section === 'nodes' ? 'node' : found.section} "${found.id}"`;
      const severity = isElsewhere ? 'warning' : lacksParts ? 'missing' : 'error';
      problems.push(at(row.owner, [section, row.index], { severity, kind: 'dangling-reference', message }));
    }
  }
  return problems;
}

function absentMesh(name: string | undefined, { unread }: NonNullable<MeshNames>): string {
  if (unread) return `The mesh "${name}" was not found. It may be in ${unread}, which could not be read`;
  return `The mesh "${name}" is in no .dae file of the mod. It may be one of the game's`;
}

function meshProblems(structure: Structure, meshes: MeshNames): ModProblem[] {
  const named = ['flexbodies', 'props'].flatMap((section) =>
    structure.rows(section).map((row) => [section, row] as const),
  );
  const absent = named.filter(([, row]) => meshOf(row) && !meshes?.has(meshOf(row) ?? ''));
  const worded = (section: string, row: Row<Use>, message: string) =>
    at(row.owner, [section, row.index], { severity: 'missing', kind: 'missing-mesh', message });
  if (!meshes)
    return absent
      .slice(0, 1)
      .map(([section, row]) =>
        worded(section, row, 'The mod has no .dae file, so this mesh and all others are missing'),
      );
  return absent.map(([section, row]) => worded(section, row, absentMesh(meshOf(row), meshes)));
}

function writtenMeshes(part: ModPart, meshes: NonNullable<MeshNames>): ModProblem[] {
  return ['flexbodies', 'props'].flatMap((section) => {
    const table = field(part.body, section);
    return (isTable(table) ? readTable(table, { owner: undefined }) : []).flatMap((row): ModProblem[] => {
      const name = meshOf(row);
      if (!name || name.startsWith('$') || meshes.has(name)) return [];
      return [
        {
          severity: 'missing',
          kind: 'missing-mesh',
          message: absentMesh(name, meshes),
          ...part.positionOf([section, row.index]),
        },
      ];
    });
  });
}

/** Returns the problems of the vehicle's files and of the parts in one build. */
export function problemsOf(structure: Structure, meshes: MeshNames): ModProblem[] {
  const { mergedBuild } = structure;
  const { excess, root, vehicle } = mergedBuild;
  if (excess)
    return distinct([...vehicle.problems, at(root, [], { severity: 'error', kind: 'slot', message: excess })]);
  const inSlots = slotProblems(mergedBuild);
  const lacksParts = inSlots.some(({ kind }) => kind === 'missing-part');
  return distinct([
    ...vehicle.problems,
    ...inSlots,
    ...[...mergedBuild.uses.values()].flatMap(({ part, report }) =>
      writtenFaults(part).map((fault) => ({ ...fault, path: report.path })),
    ),
    ...expressionProblems(mergedBuild, lacksParts),
    ...tableProblems(structure, lacksParts),
    ...positionProblems(structure, lacksParts),
    ...meshProblems(structure, meshes),
  ]);
}

/** Checks the default build and every configuration, then the parts that none of them uses. */
export function checkVehicle(vehicle: ModVehicle, { id, index, vehicles }: Catalog, meshes: MeshNames): ModProblem[] {
  const builds = [...vehicles.map(({ guid }) => stockBuild(id, guid)), ...vehicle.configs.values()];
  const built: ModProblem[][] = [];
  for (const build of builds) {
    const mergedBuild = new MergedBuild(vehicle, new Snapshot({ index }, build));
    built.push(problemsOf(new Structure(mergedBuild), meshes));
    // The other builds are likely to be as large, and each takes a while to resolve.
    if (mergedBuild.excess) break;
  }
  return distinct([...built.flat(), ...checkParts(vehicle.parts.values(), index, meshes)]);
}

/** Checks parts as they are written, without fitting them. */
export function checkParts(parts: Iterable<ModPart>, index: CatalogIndex, meshes: MeshNames): ModProblem[] {
  return [...parts].flatMap((part) => [
    ...writtenFaults(part),
    ...[...part.slots.keys()].flatMap((name) => defaultFault(part, name, index)),
    ...(meshes ? writtenMeshes(part, meshes) : []),
  ]);
}
