/** The report of `coachwork check`, for the open catalog. */
import { CATALOG_FILE } from '../../../src/catalog/contents.ts';
import { Bundle } from '../../../src/catalog/files/bundle.ts';
import { checkCatalog, checkContents, type CheckOptions } from '../../../src/checks/catalog.ts';
import { summaryOf, type Report } from '../../../src/checks/report.ts';
import { opened } from '../../session/session.ts';
import { notify } from '../../ui/notices.ts';
import { hostedFinder } from './hosted-source.ts';
import { showReport } from './ReportDialog.tsx';
import { readShelved } from './catalog-store.ts';

export async function checkOpenCatalog(options?: CheckOptions): Promise<Report> {
  const { base, file, json, shelved } = opened;
  if (!shelved)
    return checkCatalog(
      file ?? new Blob([JSON.stringify(json)]),
      hostedFinder(base ?? new URL(document.baseURI)),
      options,
    );
  // The editor may have changed it since the page opened.
  const { name, files } = (await readShelved(shelved.id)) ?? shelved;
  return checkContents({ bundle: Bundle.of(name, files), file: CATALOG_FILE }, options);
}

/** For a local catalog, whose author is the visitor. The viewport tells of what a model lacks. */
export async function tellOfErrors(): Promise<void> {
  const report = await checkOpenCatalog();
  if (!report.problems.some(({ severity, file }) => severity === 'error' && file === CATALOG_FILE)) return;
  const actions = [{ label: 'Show them', run: () => showReport(report) }];
  notify({ id: 'problems', tone: 'caution', text: `This catalog has ${summaryOf(report)}.`, actions });
}
