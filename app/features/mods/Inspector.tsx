import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { modifierIn } from '../../../src/assembly/merge.ts';
import type { MergedBuild, Use } from '../../../src/beamng/merged-build.ts';
import { placeOf } from '../../../src/beamng/problems.ts';
import { settersOf, traceDictionary, traceScalars, type Step, type Traced } from '../../../src/beamng/provenance.ts';
import type { Route } from '../../../src/beamng/syntax.ts';
import { isTable, type Row } from '../../../src/beamng/tables.ts';
import { isObject } from '../../../src/catalog/parts.ts';
import type { Json } from '../../../src/catalog/schema.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { matcher } from '../../ui/search-words.ts';
import { Search } from '../../ui/Search.tsx';
import { useMod } from './open-mod.ts';
import { Paged } from './Paged.tsx';

const TOP = '';
const VERBS: Record<string, string> = { '+': 'adds', '*': 'multiplies by', '<': 'caps at', '>': 'raises to' };
const MOST_ITEMS = 40;

/** A value on one line, cut where it is long or deep. */
function brief(value: Json | undefined, depth = 3): string {
  if (typeof value === 'number') return String(Number(value.toPrecision(10)));
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null).slice(0, 200);
  const entries = Object.entries(value);
  const shown = entries.slice(0, depth > 0 ? MOST_ITEMS : 0);
  const items = shown.map(([key, inner]) => (Array.isArray(value) ? '' : `${key}: `) + brief(inner, depth - 1));
  const list = [...items, ...(shown.length < entries.length ? ['…'] : [])].join(', ');
  return Array.isArray(value) ? `[${list}]` : `{${list}}`;
}

function PartLink({ use: { part, report }, route }: { use: Use; route: Route }) {
  const { select } = useSession();
  const title = placeOf(part.positionOf(route));
  if (!report.path) return <span title={title}>{part.name}</span>;
  return (
    <button className="link" title={title} onClick={() => select({ kind: 'slot', path: report.path })}>
      {part.name}
    </button>
  );
}

function StepItem({ step: { use, key, value, written, isReplaced }, section }: { step: Step; section: string }) {
  const verb = (typeof value === 'number' && VERBS[modifierIn(key)?.sign ?? '']) || 'gives';
  return (
    <small className="step">
      <PartLink use={use} route={section ? [section, key] : [key]} /> {verb}{' '}
      {typeof value === 'object' ? 'a table' : brief(value)}
      {written && ` (${written})`}
      {isReplaced && ', since replaced'}
    </small>
  );
}

function Entry({ traced: { key, value, steps }, section }: { traced: Traced; section: string }) {
  return (
    <>
      <span className="pair">
        <b>{key}</b> <code>{brief(value)}</code>
      </span>
      {steps.map((step, at) => (
        <StepItem key={at} step={step} section={section} />
      ))}
      {typeof value === 'number' && modifierIn(key) && (
        <small className="step">No earlier part gives a value for it to modify</small>
      )}
    </>
  );
}

function Options({ row, section, mergedBuild }: { row: Row<Use>; section: string; mergedBuild: MergedBuild }) {
  const setters = useMemo(() => settersOf(row, section, mergedBuild), [mergedBuild, section, row]);
  const options = Object.entries({ ...row.options, ...row.inline }).filter(
    ([key, value]) => value !== '' && !/^part(Origin|Path)$/.test(key),
  );
  return options.map(([key, value]) => {
    const setter = row.inline && key in row.inline ? undefined : setters.get(key);
    return (
      <small key={key} className="step">
        {key}: <code>{brief(value)}</code>
        {setter && setter !== row.owner && (
          <>
            {' from '}
            <PartLink use={setter} route={[]} />
          </>
        )}
      </small>
    );
  });
}

function RowItem(props: { row: Row<Use>; section: string; mergedBuild: MergedBuild }) {
  const { row, section } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <code>
            {row.cells
              .filter((cell) => cell !== row.inline)
              .map((cell) => brief(cell))
              .join(', ')}
          </code>
        </summary>
        {isOpen && <Options {...props} />}
      </details>
      <small className="step">
        <PartLink use={row.owner} route={[section, row.index]} />, line{' '}
        {row.owner.part.positionOf([section, row.index]).line}
      </small>
    </>
  );
}

function Section({ name, mergedBuild, query }: { name: string; mergedBuild: MergedBuild; query: string }) {
  const value = name === TOP ? undefined : mergedBuild.section(name);
  const rows = useMemo(() => mergedBuild.rows(name), [mergedBuild, name]);
  const matches = matcher(query);
  if (isTable(value) && rows.length === 0) return <code>{brief(value)}</code>;
  if (isTable(value)) {
    const found = query ? rows.filter(({ cells, owner }) => matches(owner.part.name, brief([...cells], 2))) : rows;
    return (
      <div>
        <code className="muted">{brief(value[0]).slice(1, -1)}</code>
        <Paged label="Rows" items={found}>
          {(row) => <RowItem row={row} section={name} mergedBuild={mergedBuild} />}
        </Paged>
      </div>
    );
  }
  const entries = name === TOP ? traceScalars(mergedBuild) : traceDictionary(name, mergedBuild);
  const found = entries.filter(({ key, steps }) => matches(key, ...steps.map(({ use }) => use.part.name)));
  if (found.length === 0)
    return <p className="muted">{query ? `Nothing here matches “${query}”.` : 'No part gives a value here.'}</p>;
  return (
    <Paged label="Values" items={found}>
      {(traced) => <Entry traced={traced} section={name} />}
    </Paged>
  );
}

export function Inspector() {
  const mod = useMod();
  const { mergedBuild } = mod.structureOf(useSessionState((state) => state.committed));
  const names = useMemo(
    () => mergedBuild.names.filter((name) => typeof mergedBuild.section(name) === 'object').sort(),
    [mergedBuild],
  );
  const chosen = useStore(mod.view, (view) => view.section);
  const [query, setQuery] = useState('');
  const fallback =
    names.find((name) => name === 'mainEngine') ??
    names.find((name) => isObject(mergedBuild.section(name))) ??
    names[0];
  const name = [TOP, ...names].find((other) => other === chosen) ?? fallback ?? TOP;
  return (
    <>
      <label className="row">
        Section
        <select className="field" value={name} onChange={({ target }) => mod.view.setState({ section: target.value })}>
          <option value={TOP}>Top-level values</option>
          {names.map((other) => (
            <option key={other}>{other}</option>
          ))}
        </select>
      </label>
      <Search label="Search values and parts" value={query} onChange={setQuery} />
      <Section key={name} name={name} mergedBuild={mergedBuild} query={query} />
    </>
  );
}
