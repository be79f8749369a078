import { Command, InvalidArgumentError, Option } from 'commander';
import { PLATFORMS } from '../catalog/shop-schema.ts';
import { FIELD_NAMES, type Mapping } from '../stock/columns/fields.ts';
import type { ImportOptions } from './run-import.ts';

function readMapping(text: string, earlier: Mapping = {}): Mapping {
  const [, name = '', column] = /^(.*?)=(.*)$/s.exec(text) ?? [];
  const field = FIELD_NAMES.find((each) => each.toLowerCase() === name.trim().toLowerCase());
  if (!field) throw new InvalidArgumentError(`Write FIELD=COLUMN. The fields are: ${FIELD_NAMES.join(', ')}.`);
  return { ...earlier, [field]: column || null };
}

function readDesign(text: string, earlier: [string, string][] = []): [string, string][] {
  const [, design, look = ''] = /^(.+)=(.*)$/s.exec(text) ?? [];
  if (!design) throw new InvalidArgumentError('Write DESIGN=LIKENESS or DESIGN=FILE.glb.');
  return [...earlier, [design.trim(), look.trim()]];
}

export function importCommand(): Command {
  return new Command('import')
    .description("turn a shop's stock lists into a catalog, or update one; exit 1 if no row could be imported")
    .argument('<file...>', "CSV, XLSX or Shopify's products.json")
    .requiredOption('--out <folder>', 'where the catalog is written; one that an earlier import wrote is updated')
    .option(
      '--map <field=column>',
      `say which column holds a field; repeatable (${FIELD_NAMES.join(', ')})`,
      readMapping,
    )
    .option('--currency <code>', 'the currency of the prices, such as EUR')
    .option('--json', 'print the report as JSON')
    .option('--name <text>', "the shop's name")
    .option('--shop <url>', "the shop's address, for its product pages and its cart")
    .addOption(new Option('--platform <name>', 'what the shop runs on').choices(PLATFORMS))
    .option('--email <address>', 'where customers send requests for a quote')
    .option('--encoding <name>', 'the encoding of text files, such as windows-1251')
    .addOption(new Option('--decimal-mark <mark>', 'how to read a price such as 1.234').choices(['.', ',']))
    .option('--design <design=look>', 'draw a design as a likeness, or from a .glb file; repeatable', readDesign)
    .option('--accessories', 'import spacers and centre rings too')
    .option('--no-accessories', 'leave them out again')
    .action(async (files: string[], options: ImportOptions) => {
      // The readers are imported on demand, so that other commands start without them.
      await (await import('./run-import.ts')).runImport(files, options);
    });
}
