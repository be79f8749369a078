import { useState } from 'react';
import type { PartJson } from '../../../../src/catalog/schema.ts';
import { hasRuleSet } from '../../../../src/fitment/catalog-rules.ts';
import { RULE_SETS } from '../../../../src/fitment/rule-sets.ts';
import { Section, StepFrame } from '../controls/Frame.tsx';
import { offersRuleSet } from '../edits/wheel-rules.ts';
import { useCatalogJson } from '../state/editor.ts';
import { NewRule, OwnRule } from './OwnRules.tsx';
import { ReadyRule } from './ReadyRule.tsx';

export function RulesPanel({ vehicle }: { vehicle: PartJson }) {
  const json = useCatalogJson();
  const [earlier] = useState(() => new Set(json.rules?.map(({ id }) => id)));
  const sets = RULE_SETS.filter((set) => offersRuleSet(json, set));
  const ready = new Set(sets.flatMap((set) => (hasRuleSet(json, set) ? set.ids : [])));
  return (
    <StepFrame step="rules" summary="Optional. A rule tells customers what does not fit, and why.">
      <Section title="Ready-made for wheels">
        {sets.length === 0 && (
          <p className="muted">These are for a catalog that has wheel slots, and no such rules yet.</p>
        )}
        <ul className="cards">
          {sets.map((set) => (
            <ReadyRule key={set.title} set={set} vehicle={vehicle} />
          ))}
        </ul>
      </Section>
      <Section title="Your own">
        <ul className="cards">
          {json.rules?.map(
            (rule) => !ready.has(rule.id) && <OwnRule key={rule.id} rule={rule} startsOpen={!earlier.has(rule.id)} />,
          )}
        </ul>
        <NewRule />
      </Section>
    </StepFrame>
  );
}
