import type { Rule } from '../../catalog/schema.ts';

/** Each text is a template, in which `LOAD`, `LIMIT` and `MARGIN` stand for numbers of kilograms. */
function towingRule(id: string, title: string, of: string, message: string, pass: string): Rule {
  const [load, limit] = [`figures.towing.${of}.loadKg`, `figures.towing.${of}.limitKg`];
  const figures: Record<string, string> = { LOAD: load, LIMIT: limit, MARGIN: `abs(${limit} - ${load})` };
  const filled = (text: string) => text.replaceAll(/LOAD|LIMIT|MARGIN/g, (name) => `{${figures[name]}} kg`);
  return {
    id,
    title,
    for: ['trailer'],
    severity: 'caution',
    unknown: `not figures.towing and 'the trailer’s mass' or not (${load} and ${limit}) and 'its limit'`,
    require: `${load} <= ${limit}`,
    message: filled(message),
    margin: `${limit} - ${load}`,
    pass: filled(pass),
  };
}

export const TOWING_RULES: Rule[] = [
  towingRule(
    'tow-rating',
    'Tow rating',
    'trailer',
    'The laden trailer weighs LOAD, which is MARGIN over the tow rating of LIMIT',
    'MARGIN under the tow rating',
  ),
  towingRule(
    'payload',
    'Payload',
    'payload',
    'Equipment, driver and hitch load come to LOAD, which is MARGIN over the payload of LIMIT',
    'Leaves MARGIN of payload',
  ),
  towingRule(
    'hitch-load',
    'Hitch load',
    'hitch',
    'The trailer puts LOAD on the hitch, which is MARGIN over its limit of LIMIT',
    'MARGIN under the hitch’s limit',
  ),
  towingRule(
    'trailer-capacity',
    'Trailer capacity',
    'cargo',
    'The trailer carries LOAD, which is MARGIN over its capacity of LIMIT',
    'The trailer can take MARGIN more',
  ),
];
