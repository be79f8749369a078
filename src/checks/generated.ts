/** Checks the parts that are drawn from their specs. */
import type { CatalogIndex } from '../catalog/catalog.ts';
import { TYRE_DESIGNS, WHEEL_DESIGNS, WHEEL_FINISHES } from '../fitment/designs.ts';
import type { Inspection } from './inspection.ts';

export function checkGenerated({ parts }: CatalogIndex, inspection: Inspection): void {
  for (const [at, { generated, model }] of parts.entries()) {
    if (!generated) continue;
    const { kind, design, finish, scaled } = generated;
    const report = (field: string, message: string) => inspection.error(['parts', at, 'generated', field], message);
    const requireIn = (table: object, field: string, name: string) => {
      if (Object.hasOwn(table, name)) return;
      const names = Object.keys(table);
      const hint = inspection.suggest(name, names) || `; there are ${names.join(', ')}`;
      report(field, `there is no ${kind} ${field} "${name}"${hint}`);
    };
    requireIn(kind === 'wheel' ? WHEEL_DESIGNS : TYRE_DESIGNS, 'design', design);
    if (finish && kind === 'wheel') requireIn(WHEEL_FINISHES, 'finish', finish);
    if (finish && kind === 'tyre') report('finish', 'only a wheel has a finish');
    if (scaled && kind === 'tyre') report('scaled', "only a wheel's model can be scaled");
    else if (scaled && !model) report('scaled', 'the part has no model to scale');
  }
}
