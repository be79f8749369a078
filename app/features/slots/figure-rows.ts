import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { matcher } from '../../ui/search-words.ts';
import type { Row } from './rows.ts';

const WORDS = {
  best: 'Best build, budget, optimise, optimize, upgrade, faster, cheapest',
  lap: 'Lap time, circuit',
};

/** The rows that lead a search to the best build and to the lap time, which are otherwise opened from the figures. */
export function figureRows(snapshot: Snapshot, query: string): Row[] {
  if (!query.trim()) return [];
  const matches = matcher(query);
  const common = { category: 'Figures', level: 1, paths: [], isChanged: false };
  const rows: Row[] = [];
  if (matches(WORDS.best) && snapshot.figure('massKg'))
    rows.push({
      ...common,
      id: 'optimise',
      selection: { kind: 'optimise' },
      label: 'Best build',
      value: 'For a budget',
    });
  if (matches(WORDS.lap) && snapshot.figure('lapS'))
    rows.push({
      ...common,
      id: 'lap',
      selection: { kind: 'figure', name: 'lapS' },
      label: 'Lap time',
      value: 'Map and trace',
    });
  return rows;
}
