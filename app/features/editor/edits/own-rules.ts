import type { CatalogJson, Rule } from '../../../../src/catalog/schema.ts';
import { inWords } from '../geometry/pieces.ts';
import { freeName, patched, type Edit } from './edit.ts';
import { readSpec } from './specs.ts';

export const RELATIONS = { '<=': 'at most', '>=': 'at least', '==': 'equal to', '~=': 'other than' };
export type Relation = keyof typeof RELATIONS;

/** Lists the specs of a kind's parts whose names can be used in an expression. */
export function specsOfKind({ parts }: CatalogJson, kind: string): string[] {
  const names = parts.flatMap(({ fits, specs = {} }) => (fits.includes(kind) ? Object.keys(specs) : []));
  return [...new Set(names)].filter((name) => /^[A-Za-z_]\w*$/.test(name));
}

/** `limit` is as typed: the name of a vehicle's spec, or else a value. A part that lacks the spec is not judged. */
export function addComparison({
  kind,
  spec,
  relation,
  limit,
}: {
  kind: string;
  spec: string;
  relation: Relation;
  limit: string;
}): Edit {
  return (json) => {
    const { rules = [] } = json;
    const isSpec = specsOfKind(json, 'main').includes(limit.trim());
    const bound = isSpec ? `vehicle.${limit.trim()}` : JSON.stringify(readSpec(limit));
    const title = inWords(spec);
    const rule: Rule = {
      id: freeName(
        `own ${title}`,
        rules.map(({ id }) => id),
      ),
      title,
      for: [kind],
      when: `part.${spec} ~= nil${isSpec ? ` and ${bound} ~= nil` : ''}`,
      require: `part.${spec} ${relation} ${bound}`,
      severity: 'block',
      message: `${title} is {part.${spec}}; it must be ${RELATIONS[relation]} {${bound}}`,
    };
    return { ...json, rules: [...rules, rule] };
  };
}

export function changeRule(id: string, fields: Partial<Rule>): Edit {
  return (json) => ({
    ...json,
    rules: json.rules?.map((rule) => (rule.id === id ? patched(rule, fields) : rule)),
  });
}
