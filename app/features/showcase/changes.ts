import { buildsIn } from '../../../src/assembly/carried.ts';
import { newBuild } from '../../../src/assembly/defaults.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { differenceRows, LACKING, type Row } from '../../session/difference-rows.ts';
import type { Format } from '../../ui/format.ts';
import type { Units } from '../../ui/units.ts';

export type Change = Row['cells'][number] & { label: string };

export function stockOf(snapshot: Snapshot): Snapshot {
  return snapshot.with(newBuild(snapshot.index, snapshot.build.vehicle));
}

/** Lists what a build has in place of its stock. Each carried build is compared with its own stock, under its own title. */
export function changesFromStock(
  snapshot: Snapshot,
  units: Units,
  format?: Format,
): { title: string; changes: Change[] }[] {
  return [...buildsIn(snapshot)]
    .map(([scope, each]) => {
      const groups = differenceRows(stockOf(each), each, units, format);
      const rowsOf = (wanted: string) => groups.find(({ kind }) => kind === wanted)?.rows ?? [];
      const finish = rowsOf('finish');
      // What catches the eye comes first, and the figures of the set-up last.
      const looks = finish.filter(({ isLook }) => isLook);
      const rows = [...looks, ...rowsOf('parts'), ...finish.filter((row) => !looks.includes(row))];
      const changes = rows.flatMap(({ label, cells: [was, now] }) => {
        // A slot or a setting that has come or gone with a part is no choice of its own, unless something is in it.
        const isIdle = now === LACKING || (was === LACKING && (now?.text === 'None' || now?.isDefault));
        return now && !isIdle ? { ...now, label } : [];
      });
      return { title: scope ? each.vehicle.name : '', changes };
    })
    .filter(({ changes }) => changes.length > 0);
}
