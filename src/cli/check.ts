import { Command } from 'commander';
import { ModError } from '../beamng/problems.ts';
import { checkMod } from '../beamng/report.ts';
import { contentsOf } from '../catalog/contents.ts';
import { BundleError } from '../catalog/files/bundle.ts';
import { checkContents } from '../checks/catalog.ts';
import { lineOf, reportOf, summaryOf, type Report } from '../checks/report.ts';
import { readerFor } from './catalog-reader.ts';
import { bundleAt } from './files.ts';
import { isMod, modFilesAt } from './mods.ts';

export async function checkPath(path: string): Promise<Report> {
  try {
    const { bundle, entry } = await bundleAt(path);
    if (isMod(bundle, entry)) return await checkMod(bundle.name, await modFilesAt(path, bundle));
    const contents = await contentsOf(bundle, 'model', entry);
    return await checkContents(contents, { read: await readerFor(path, contents) });
  } catch (error) {
    if (!(error instanceof BundleError || error instanceof ModError)) throw error;
    return reportOf(error instanceof ModError ? 'mod' : 'catalog', path, [
      { severity: 'error', file: path, place: '', message: error.message },
    ]);
  }
}

/** Makes text safe to print, so that a catalog cannot send control characters to the terminal. */
export function printable(line: string): string {
  return line.replaceAll(/\p{Cc}/gu, ' ');
}

export function checkCommand(): Command {
  return new Command('check')
    .description('report the problems of a catalog or a mod; exit 1 on errors')
    .argument('<path>', 'a folder, a zip, a catalog file or a model')
    .option('--json', 'print the report as JSON')
    .action(async (path: string, { json }: { json?: boolean }) => {
      const report = await checkPath(path);
      const lines = [...report.problems.map(lineOf), `${report.name}: ${summaryOf(report)}`];
      console.log(json ? JSON.stringify(report, null, 2) : lines.map(printable).join('\n'));
      if (report.errors > 0) process.exitCode = 1;
    });
}
