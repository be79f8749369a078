import { kindsOf, labelOf } from '../../../../src/catalog/parts.ts';
import type { CatalogJson, JsonObject, PartJson } from '../../../../src/catalog/schema.ts';
import { hasRuleSet } from '../../../../src/fitment/catalog-rules.ts';
import type { Need, RuleSet } from '../../../../src/fitment/rule-sets.ts';
import { Checkbox } from '../controls/Choices.tsx';
import { Field } from '../controls/Field.tsx';
import { changePart, changeSlots, nameOf, type Edit } from '../edits/edit.ts';
import { pairOf } from '../edits/slots.ts';
import { readNumber, specOf, withSpec, writeSpec } from '../edits/specs.ts';
import { addRuleSet, kindOfOwner, removeRules } from '../edits/wheel-rules.ts';
import { useCatalogJson, useEditor } from '../state/editor.ts';
import { RuleEffects } from './RuleEffects.tsx';

const LISTED = 12;

/** A part, or a pair of slots, and the numbers that a rule needs of it. */
interface Form {
  key: string;
  title: string;
  of: { specs?: JsonObject };
  needs: Need[];
  change: (fields: ReturnType<typeof withSpec>) => Edit;
}

function formsOf({ kind, needs: all }: RuleSet, vehicle: PartJson, { parts }: CatalogJson): Form[] {
  return [...new Set(all.map(([owner]) => owner))].flatMap((owner): Form[] => {
    const needs = all.filter(([other]) => other === owner);
    if (owner !== 'slot') {
      const owners =
        owner === 'vehicle' ? [vehicle] : parts.filter(({ fits }) => fits.includes(kindOfOwner(owner, kind)));
      return owners.map((of) => ({
        key: of.identity,
        title: nameOf(of),
        of,
        needs,
        change: (fields) => changePart(of.identity, fields),
      }));
    }
    const slots =
      vehicle.slots?.filter((slot) => kindsOf(slot).includes(kind) && pairOf(vehicle, slot)[0] === slot) ?? [];
    return slots.map((of) => {
      const names = pairOf(vehicle, of).map(({ name }) => name);
      return {
        key: `/${of.name}`,
        title: of.group ?? labelOf(of),
        of,
        needs,
        change: (fields) => changeSlots(vehicle.identity, names, fields),
      };
    });
  });
}

export function ReadyRule({ set, vehicle }: { set: RuleSet; vehicle: PartJson }) {
  const { act, history } = useEditor();
  const json = useCatalogJson();
  const isOn = hasRuleSet(json, set);
  const toggle = (wanted: boolean) =>
    act(`${wanted ? 'Add' : 'Remove'} the rule ${set.title}`, wanted ? addRuleSet(set) : removeRules(set.ids));
  const forms = isOn ? formsOf(set, vehicle, json) : [];
  const lacking = forms.flatMap(({ of, needs }) => needs.filter(([, spec]) => specOf(of, spec) === undefined)).length;
  return (
    <li className="card rule" aria-label={set.title}>
      <Checkbox isOn={isOn} onChange={toggle}>
        <b>{set.title}</b> {lacking > 0 && <span className="badge caution">{lacking} to fill in</span>}
        <small>{set.about}</small>
      </Checkbox>
      {isOn && (
        <div className="stack padded">
          {forms.slice(0, LISTED).map(({ key, title, of, needs, change }) => (
            <fieldset key={key} className="pairs">
              <legend>{title}</legend>
              {needs.map(([, spec, label]) => (
                <Field
                  key={spec}
                  label={label}
                  look="number"
                  value={writeSpec(specOf(of, spec))}
                  onCommit={(text = '') => history.edit(`Edit ${title}`, change(withSpec(spec, readNumber(text))))}
                />
              ))}
            </fieldset>
          ))}
          {forms.length > LISTED && <small>The other parts have these fields under their Specs.</small>}
          <RuleEffects ids={set.ids} />
        </div>
      )}
    </li>
  );
}
