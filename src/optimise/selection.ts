/** The search sees a vehicle as a tree of decisions, and a build as a selection of their options. */
import { entryOf, withEntries, type Build } from '../assembly/build.ts';
import type { Placed } from '../assembly/tree.ts';
import { settle, withValues } from '../assembly/variables.ts';
import type { Part, RangeVariable } from '../catalog/schema.ts';

export type Site = Omit<Placed, 'part'>;

/** What to put in some slots that change together, or where to set a slider. */
export interface Decision {
  /** The path of the first slot, or `$` and the name of the slider. */
  readonly place: string;
  readonly sites: readonly Site[];
  readonly slider?: RangeVariable;
  /** The option whose part has these slots or this slider. */
  readonly parent: Option;
  /** The first is what the slot holds if the search leaves it alone. The search may add more. */
  readonly options: Option[];
  /** Present if the options are only a sample: of a slot's many parts, or of a slider's many values. */
  isSample?: boolean;
  isKept?: boolean;
}

export interface Option {
  /** Options are numbered from 0, which is the vehicle. */
  readonly id: number;
  /** Only the vehicle has none. */
  readonly decision?: Decision;
  /** The part's guid, the slider's value, or `''` for an empty slot. */
  readonly name: string;
  readonly part?: Part;
  /** What it adds to the build, over all its slots, and without its own decisions. */
  readonly price: number;
  readonly massKg: number;
  readonly decisions: Decision[];
  /** The build that the search starts from has it. */
  readonly isCurrent: boolean;
  /** Its part has slots that the search leaves alone. */
  isClosed?: boolean;
}

/** The vehicle, and then one option of each decision that it leads to, in the order of the tree. */
export type Selection = readonly Option[];

export function select(top: Option, choose: (decision: Decision) => Option | undefined, into: Option[] = []): Option[] {
  into.push(top);
  for (const decision of top.decisions) {
    const option = choose(decision) ?? decision.options[0];
    if (option) select(option, choose, into);
  }
  return into;
}

/** Lists an option and those above it, without the vehicle. */
export function chainOf(option: Option): Option[] {
  return option.decision ? [option, ...chainOf(option.decision.parent)] : [];
}

/** Returns the vehicle's own decision that an option lies under. */
export function branchOf(option: Option): Decision | undefined {
  return chainOf(option).at(-1)?.decision;
}

export function optionAt(selection: Selection, decision: Decision): Option | undefined {
  return selection.find((option) => option.decision === decision);
}

/** Lists a selected option and the selected options below it. */
export function subtreeOf(selection: Selection, top: Option): Option[] {
  return select(top, (decision) => optionAt(selection, decision));
}

/** Returns a selection with some options put in. The slots of a new part keep what they held, if they can take it. */
export function withOptions(selection: Selection, wanted: readonly Option[]): Selection {
  const chosen = new Map([...selection, ...wanted.flatMap(chainOf)].map((option) => [option.decision, option]));
  const keptAt = ({ place, options }: Decision) => {
    const held = selection.find(({ decision }) => decision?.place === place);
    return options.find(({ name }) => name === held?.name);
  };
  return selection[0] ? select(selection[0], (decision) => chosen.get(decision) ?? keptAt(decision)) : [];
}

export function keyOf(selection: Selection): string {
  return selection.map(({ id }) => id).join();
}

export function sumOf(options: readonly Option[], amountOf: (option: Option) => number): number {
  return options.reduce((sum, option) => sum + amountOf(option), 0);
}

/** Returns the build that a selection stands for. `isDefault` tells whether a slot has a part by default. */
export function buildOf(
  selection: Selection,
  start: Build,
  isDefault: (site: Site, part: Part | undefined) => boolean,
): Build {
  const entries: [string, string | false | undefined][] = [];
  const values = new Map<string, [RangeVariable, number]>();
  for (const { decision, part, name, isCurrent } of selection) {
    const slider = decision?.slider;
    // Of several parts that declare one variable, the first counts.
    if (slider && !values.has(slider.name)) values.set(slider.name, [slider, Number(name)]);
    for (const site of decision && !isCurrent ? decision.sites : []) {
      const isImplied = site.slot.firstDefault === undefined && isDefault(site, part);
      entries.push([site.path, isImplied ? undefined : (part?.guid ?? false)]);
    }
  }
  const moved = [...values.values()].filter(
    ([slider, value]) => settle(slider, entryOf(start.vars, slider.name)) !== value,
  );
  return { ...start, config: withEntries(start.config, entries), vars: withValues(start.vars, moved) };
}
