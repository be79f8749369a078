import { CATALOG_FILE } from '../../../src/catalog/contents.ts';
import { summaryOf } from '../../../src/checks/report.ts';
import type { Session } from '../../session/session.ts';
import { showReport } from './ReportDialog.tsx';

/** Checks the open catalog, and shows a notice if its JSON has errors. The viewer reports what a model lacks. */
export async function reportCatalogErrors({ source, notify }: Session): Promise<void> {
  const report = await source.check?.();
  if (!report?.problems.some(({ severity, file }) => severity === 'error' && file === CATALOG_FILE)) return;
  const actions = [{ label: 'Show them', run: () => showReport(report) }];
  notify({ id: 'problems', tone: 'caution', text: `This catalog has ${summaryOf(report)}.`, actions });
}
