/** Checks the configurations of a vehicle that is not in the mod. Many mods hold nothing else. */
import { stemOf } from '../catalog/files/paths.ts';
import { bodyOf, entriesIn, modelIn } from './configs.ts';
import { ModError, type ModProblem } from './problems.ts';
import type { DataFile, Folder } from './read.ts';
import { wordsIn } from './slots.ts';

const MOST_NAMED = 10;

export function configsIn({ data }: Folder): DataFile[] {
  return data.filter(({ inner }) => /\.pc$/i.test(inner));
}

function modelOf(folder: Folder, file: DataFile | undefined): string {
  return ((folder.isLoose && file && modelIn(file.value)) || folder.name).slice(0, 200);
}

function nameOf({ data }: Folder, { inner }: DataFile): string {
  const info = data.find((file) => file.inner.toLowerCase() === `info_${stemOf(inner)}.json`.toLowerCase());
  return wordsIn(info?.value.Configuration) ?? stemOf(inner);
}

const remedy = (model: string) =>
  `open this mod together with the files of "${model}", such as the game's ${model}.zip`;

/** Lists a folder's configurations in a sentence, and says how to see them. */
export function describeConfigs(folder: Folder): string {
  const files = configsIn(folder);
  const names = files.slice(0, MOST_NAMED).map((file) => nameOf(folder, file));
  const more = files.length > MOST_NAMED ? ` and ${files.length - MOST_NAMED} more` : '';
  const model = modelOf(folder, files[0]);
  return `This mod has only configurations for "${model}": ${names.join(', ')}${more}. To see them, ${remedy(model)}`;
}

/** Gives a line for each configuration, and a warning for each fault that shows without the vehicle. */
export function configProblems(folder: Folder): ModProblem[] {
  return configsIn(folder).flatMap((file): ModProblem[] => {
    const warning = (message: string) => ({ severity: 'warning', kind: 'file', file: file.path, message }) as const;
    try {
      // A linked file may be one of the game's.
      const { parts, vars } = bodyOf(file.value, () => ({}));
      const model = modelOf(folder, file);
      const message = `The configuration "${nameOf(folder, file)}" is for a vehicle that is not in the mod. To see it, ${remedy(model)}`;
      const odd = (entries: typeof parts, type: string) =>
        entriesIn(entries)
          .find(([, value]) => typeof value !== type)?.[0]
          .slice(0, 120);
      const [slot, variable] = [odd(parts, 'string'), odd(vars, 'number')];
      return [
        { severity: 'missing', kind: 'missing-part', file: file.path, message },
        ...(slot === undefined ? [] : [warning(`The choice for the slot "${slot}" is not the name of a part`)]),
        ...(variable === undefined ? [] : [warning(`The variable "${variable}" is not a number`)]),
      ];
    } catch (error) {
      if (!(error instanceof ModError)) throw error;
      return [warning(error.message)];
    }
  });
}
