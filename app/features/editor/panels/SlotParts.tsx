import { Pencil } from 'lucide-react';
import { useMemo } from 'react';
import { Trial } from '../../../../src/assembly/trial.ts';
import { verdictOf } from '../../../../src/assembly/verdict.ts';
import type { PartJson, Slot } from '../../../../src/catalog/schema.ts';
import { useSessionState } from '../../../session/context.tsx';
import { PartPicture } from '../../../session/PartPicture.tsx';
import { useFormat } from '../../../ui/format.ts';
import { Reason } from '../../../ui/Tone.tsx';
import { DropZone } from '../../catalogs/DropZone.tsx';
import { Section } from '../controls/Frame.tsx';
import { isFor, isNamedBy, nameOf } from '../edits/edit.ts';
import { isStray } from '../edits/parts.ts';
import { addParts, demote } from '../state/add-parts.ts';
import { useCatalogJson, useEditor } from '../state/editor.ts';

const LISTED = 60;

/** Shows the most severe finding for a part in a slot, whether or not it is fitted there now. */
export function PartVerdict({ part, path }: { part: PartJson; path: string }) {
  const snapshot = useSessionState(({ committed }) => committed);
  const { identity } = part;
  const line = useMemo(() => {
    const trial = new Trial(snapshot, [{ path, part: identity }]);
    if (trial.misfits.length > 0) return { severity: 'block' as const, message: verdictOf(trial).reason };
    return trial.result.findings.find((finding) => finding.path === path);
  }, [snapshot, path, identity]);
  return line && <Reason tone={line.severity}>{line.message}</Reason>;
}

/** Lists the parts that a slot takes, with a drop zone for adding more. */
export function SlotParts({ path, slot }: { path: string; slot: Slot }) {
  const { formatPrice } = useFormat();
  const editor = useEditor();
  const { openPart, tryOn } = editor;
  const [{ parts: all, currency = 'USD' }, snapshot] = [
    useCatalogJson(),
    useSessionState(({ committed }) => committed),
  ];
  const parts = all.filter((part) => isFor(part, slot));
  const loose = all.filter((part) => isStray(part, snapshot.vehicle));
  return (
    <Section title="Parts for this slot">
      <ul className="cards" data-slot={path}>
        {parts.slice(0, LISTED).map((part) => {
          const isShown = snapshot.at(path)?.part === part.identity;
          return (
            <li key={part.identity} className="card row" data-fitted={isShown || undefined}>
              <button className="choice" aria-pressed={isShown} onClick={() => tryOn(part, path)}>
                <PartPicture of={part} />
                <span className="choice-text">
                  <span>
                    <b>{nameOf(part)}</b> {isNamedBy(part, slot.default) && <span className="badge">Default</span>}
                  </span>
                  {part.price !== undefined && <small>{formatPrice(part.price, currency)}</small>}
                  <PartVerdict part={part} path={path} />
                </span>
              </button>
              <button
                className="button quiet icon"
                aria-label={`Edit ${nameOf(part)}`}
                onClick={() => openPart(part, path)}
              >
                <Pencil />
              </button>
            </li>
          );
        })}
      </ul>
      {parts.length > LISTED && <small>The other {parts.length - LISTED} are in the list of all parts.</small>}
      <div data-slot={path}>
        <DropZone onPick={(files) => void addParts(editor, files, path)}>
          <b>Drop a model here to add a part</b>
          <small>A .glb, or a .gltf with its files. Each model becomes a part.</small>
        </DropZone>
      </div>
      {loose.length > 0 && (
        <div className="entry">
          <span>Or use a model that came with the vehicle</span>
          <div className="row wrap">
            {loose.map((part) => (
              <button key={part.identity} className="button small" onClick={() => void demote(editor, part, path)}>
                {nameOf(part)}
              </button>
            ))}
          </div>
        </div>
      )}
    </Section>
  );
}
