import type { Rule } from '../../catalog/schema.ts';

export const BODY_RULES: Rule[] = [
  // Without this, the best build for any goal would sell its mirrors.
  {
    id: 'door-mirror',
    title: 'Door mirror',
    for: ['coupe-door', 'hatch-door', 'pickup-door'],
    severity: 'caution',
    require: "at('mirror').name",
    message: 'This door has no mirror, which a car needs on the road',
  },
];
