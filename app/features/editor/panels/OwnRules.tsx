import { Plus, Trash2 } from 'lucide-react';
import { useState, type FormEvent } from 'react';
import type { Rule, Severity } from '../../../../src/catalog/schema.ts';
import { Segments } from '../../../ui/Segments.tsx';
import { Select } from '../controls/Choices.tsx';
import { Field, ListField } from '../controls/Field.tsx';
import { kindsIn } from '../edits/edit.ts';
import { addComparison, changeRule, RELATIONS, specsOfKind, type Relation } from '../edits/own-rules.ts';
import { removeRules } from '../edits/wheel-rules.ts';
import { useCatalogJson, useEditor } from '../state/editor.ts';
import { RuleEffects } from './RuleEffects.tsx';

const SEVERITIES: [Severity, string][] = [
  ['block', 'Blocks'],
  ['caution', 'Warns'],
  ['note', 'Notes'],
];

function optionsOf(names: readonly string[]) {
  return names.map((name) => [name, name === 'main' ? 'vehicle' : name.replaceAll('_', ' ')] as const);
}

export function OwnRule({ rule, startsOpen }: { rule: Rule; startsOpen: boolean }) {
  const { act, history } = useEditor();
  const json = useCatalogJson();
  const [isOpen, setOpen] = useState(startsOpen);
  const title = rule.title ?? rule.id;
  const set = (fields: Partial<Rule>) => history.edit(`Edit the rule ${title}`, changeRule(rule.id, fields));
  return (
    <li className="card rule" aria-label={title}>
      <details className="fold" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{title}</summary>
        {isOpen && (
          <div className="stack">
            <div className="pairs">
              <Field label="Title" value={rule.title} onCommit={(text) => set({ title: text })} />
              <ListField
                label="Kinds that it judges"
                value={rule.for}
                suggestions={kindsIn(json)}
                onCommit={(kinds) => set({ for: kinds })}
              />
            </div>
            <Field label="Requires" look="code" value={rule.require} onCommit={(text = '') => set({ require: text })} />
            <Field
              label="Only when"
              look="code"
              placeholder="Always"
              value={rule.when}
              onCommit={(when) => set({ when })}
            />
            <Field
              label="Message"
              hint="Values go in braces, as in {part.name}."
              value={rule.message}
              onCommit={(message = '') => set({ message })}
            />
            <Segments
              label="When it fails"
              options={SEVERITIES}
              value={rule.severity}
              onChange={(severity) => act(`Edit the rule ${title}`, changeRule(rule.id, { severity }))}
            />
            <RuleEffects ids={[rule.id]} />
            <button
              className="button quiet small danger start"
              onClick={() => act(`Remove the rule ${title}`, removeRules([rule.id]))}
            >
              <Trash2 /> Remove this rule
            </button>
          </div>
        )}
      </details>
    </li>
  );
}

/** A form that builds a rule from a sentence. The result is an ordinary expression, which can then be edited freely. */
export function NewRule() {
  const { history, reportRefusal } = useEditor();
  const json = useCatalogJson();
  const kinds = kindsIn(json).filter((kind) => specsOfKind(json, kind).length > 0);
  const [wish, setWish] = useState({ kind: '', spec: '', relation: '<=' as Relation, limit: '' });
  const kind = kinds.includes(wish.kind) ? wish.kind : (kinds.find((other) => other !== 'main') ?? kinds[0]);
  const specs = specsOfKind(json, kind ?? '');
  const spec = specs.includes(wish.spec) ? wish.spec : specs[0];
  if (!kind || !spec)
    return <p className="muted">A rule compares specs. Give a part a spec first, on that part's own panel.</p>;
  const add = (event: FormEvent) => {
    event.preventDefault();
    try {
      history.edit('Add a rule', addComparison({ ...wish, kind, spec }));
    } catch (error) {
      reportRefusal(error);
    }
  };
  return (
    <form className="card stack padded" aria-label="New rule" onSubmit={add}>
      <div className="pairs">
        <Select
          label="For every"
          options={optionsOf(kinds)}
          value={kind}
          onChange={(chosen) => setWish({ ...wish, kind: chosen })}
        />
        <Select
          label="The spec"
          options={optionsOf(specs)}
          value={spec}
          onChange={(chosen) => setWish({ ...wish, spec: chosen })}
        />
        <Select
          label="Must be"
          options={Object.entries(RELATIONS) as [Relation, string][]}
          value={wish.relation}
          onChange={(relation) => setWish({ ...wish, relation })}
        />
        <label className="entry">
          <span>A value, or a vehicle's spec</span>
          <input
            className="field"
            required
            list="vehicle-specs"
            value={wish.limit}
            onChange={({ target }) => setWish({ ...wish, limit: target.value })}
          />
        </label>
      </div>
      <datalist id="vehicle-specs">
        {specsOfKind(json, 'main').map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <button className="button">
        <Plus /> Add this rule
      </button>
    </form>
  );
}
