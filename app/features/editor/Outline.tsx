import { useState, type ComponentProps } from 'react';
import { useStore } from 'zustand';
import { lineage } from '../../../src/assembly/paths.ts';
import { labelOf } from '../../../src/catalog/parts.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { matcher } from '../../ui/search-words.ts';
import { Search } from '../../ui/Search.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { STEP_ORDER } from './controls/Frame.tsx';
import { nameOf, standsAlone } from './edits/edit.ts';
import { useCatalogJson, useEditor, useSubject } from './state/editor.ts';
import { STEPS } from './state/subject.ts';

/** Only this many rows are listed. The search finds the rest. */
const LISTED = 150;
const SEARCH_FROM = 16;

function Row(props: ComponentProps<'button'>) {
  return (
    <li>
      <button className="tree-row" {...props} />
    </li>
  );
}

function Saved() {
  const status = useStore(useEditor().saver.status);
  return (
    <footer>
      <p role="status">
        <Reason tone={status === 'failed' ? 'caution' : status === 'saved' ? 'pass' : 'note'}>
          {{ saved: 'Saved in this browser', saving: 'Saving…', failed: 'Not saved' }[status]}
        </Reason>
      </p>
    </footer>
  );
}

export function Outline() {
  const { open, openPart } = useEditor();
  const { hover } = useSession();
  const [json, { reports }] = [useCatalogJson(), useSessionState(({ committed }) => committed)];
  const subject = useSubject();
  const [query, setQuery] = useState('');
  const matches = matcher(query);
  const slots = reports.filter(({ path, from, slot }) => path && from === 'slot' && matches(labelOf(slot)));
  const parts = json.parts.filter((part) => !standsAlone(part) && matches(nameOf(part), part.sku));
  return (
    <nav className="slots outline" aria-label="Catalog editor">
      {reports.length + json.parts.length > SEARCH_FROM && (
        <Search label="Search slots and parts" value={query} onChange={setQuery} />
      )}
      <div className="slots-scroll">
        <h2 className="heading">Set up</h2>
        <ul aria-label="Steps">
          {STEP_ORDER.map((kind, at) => (
            <Row key={kind} aria-current={subject.kind === kind && !('path' in subject)} onClick={() => open({ kind })}>
              <span className="count" aria-hidden>
                {at + 1}
              </span>
              <span className="tree-label">{STEPS[kind]}</span>
            </Row>
          ))}
        </ul>
        <h2 className="heading">Slots</h2>
        {reports.length === 1 && <p className="muted none">None yet. A slot is a place where parts can be swapped.</p>}
        <ul aria-label="Slots">
          {slots.slice(0, LISTED).map(({ path, slot, fill }) => (
            <Row
              key={path}
              data-slot={path}
              aria-current={subject.kind === 'slot' && subject.path === path}
              style={{ paddingLeft: lineage(path).length * 14 + 8 }}
              onClick={() => open({ kind: 'slot', path })}
              onPointerEnter={({ pointerType }) => pointerType === 'mouse' && hover([path])}
              onPointerLeave={() => hover([])}
            >
              <span className="tree-label">{labelOf(slot)}</span>
              <span className="clipped muted">{fill?.part.name ?? 'Empty'}</span>
            </Row>
          ))}
        </ul>
        {parts.length > 0 && <h2 className="heading">Parts</h2>}
        <ul aria-label="All parts">
          {parts.slice(0, LISTED).map((part) => (
            <Row
              key={part.identity}
              aria-current={subject.kind === 'part' && subject.identity === part.identity}
              onClick={() => openPart(part)}
            >
              <span className="tree-label">{nameOf(part)}</span>
            </Row>
          ))}
        </ul>
        {Math.max(parts.length, slots.length) > LISTED && <p className="muted none">Search to find the others.</p>}
      </div>
      <Saved />
    </nav>
  );
}
