/** Reads named values that stand outside the columns: a variant's options, its tags and the lines of its description. */
import { cached } from '../../catalog/indexes.ts';
import { suits } from '../columns/contents.ts';
import type { Field, Values } from '../columns/fields.ts';
import { meaningsOf } from '../columns/headers.ts';

export const FIGURE_FIELDS: readonly Field[] = [
  'size',
  'diameter',
  'width',
  'offset',
  'backspace',
  'pattern',
  'pattern2',
  'boltCount',
  'bore',
  'aspect',
  'loadIndex',
  'speedRating',
];
const OPTION_FIELDS = new Set<Field>([...FIGURE_FIELDS, 'finish', 'brand', 'model', 'type', 'likeness']);

/** Remembers what each name means, since a list repeats a few names on every row. */
export class OptionReader {
  readonly #fields = new Map<string, Field[]>();

  /** Gives the values whose names are known, and the text of the others. */
  read(options: readonly (readonly [name: string, value: string])[]): { values: Values; others: string[] } {
    const [values, others]: [Values, string[]] = [{}, []];
    for (const [name, value] of options) {
      const field = this.#fieldsOf(name).find((each) => suits(each, value));
      if (field && !values[field]) values[field] = value;
      else others.push(value);
    }
    return { values, others };
  }

  #fieldsOf(name: string): Field[] {
    return cached(this.#fields, name, () =>
      meaningsOf(name)
        .toSorted((first, second) => first.rank - second.rank)
        .flatMap(({ field }): Field[] => (field === 'size' || field === 'diameter' ? ['size', 'diameter'] : [field]))
        .filter((field) => OPTION_FIELDS.has(field)),
    );
  }
}
