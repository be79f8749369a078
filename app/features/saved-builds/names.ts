/** No two saved builds of a catalog have the same name. */
import { writeBuild } from '../../../src/assembly/build-fields.ts';
import { SAVED_BUILDS_LIMITS, tidyName, type NamedBuild } from '../../../src/sharing/saved-builds-file.ts';

function stemOf(name: string): string {
  const room = SAVED_BUILDS_LIMITS.nameLength - 8;
  return tidyName(
    name
      .replace(/ \(\d+\)$/, '')
      .slice(0, room)
      .replace(/\p{Surrogate}/u, ''),
  );
}

/** Gives the name itself or, if that is taken, the name with the first free number. */
export function unusedName(wanted: string, taken: ReadonlySet<string>, firstNumber = 2): string {
  let name = tidyName(wanted);
  for (let count = firstNumber; taken.has(name); count++) name = `${stemOf(wanted)} (${count})`;
  return name;
}

/** Gives the imported builds that are not saved already, each under a name that is free in its catalog. */
export function newcomers(imported: readonly NamedBuild[], saved: readonly NamedBuild[]): NamedBuild[] {
  const textOf = ({ build }: NamedBuild) => JSON.stringify(writeBuild(build));
  const groupOf = ({ name, build }: NamedBuild) => JSON.stringify([build.catalog, stemOf(name)]);
  /** The builds whose names differ only by a number. */
  const groups = new Map<string, { names: Set<string>; builds: Set<string> }>();
  const groupWith = (build: NamedBuild) => {
    const group = groups.get(groupOf(build)) ?? { names: new Set<string>(), builds: new Set<string>() };
    groups.set(groupOf(build), group);
    return group;
  };
  for (const each of saved) {
    groupWith(each).names.add(each.name);
    groupWith(each).builds.add(textOf(each));
  }
  return imported.flatMap((each) => {
    const { names, builds } = groupWith(each);
    if (names.has(each.name) && builds.has(textOf(each))) return [];
    const name = unusedName(each.name, names, Math.max(2, names.size + 1));
    names.add(name);
    return { ...each, name };
  });
}
