import { useSessionState } from '../../session/context.tsx';
import { standsAlone } from './edits/edit.ts';
import { DetailsPanel } from './panels/DetailsPanel.tsx';
import { ExportPanel } from './panels/ExportPanel.tsx';
import { PaintsPanel } from './panels/PaintsPanel.tsx';
import { PartPanel } from './panels/PartPanel.tsx';
import { PiecesPanel } from './panels/PiecesPanel.tsx';
import { RulesPanel } from './panels/RulesPanel.tsx';
import { SizePanel } from './panels/SizePanel.tsx';
import { SlotEditor } from './panels/SlotEditor.tsx';
import { WheelsPanel } from './panels/WheelsPanel.tsx';
import { useCatalogJson, useSubject } from './state/editor.ts';
import { declaredSlotAt, partJsonAt } from './state/subject.ts';

const OF_VEHICLE = {
  size: SizePanel,
  wheels: WheelsPanel,
  paint: PaintsPanel,
  rules: RulesPanel,
  details: DetailsPanel,
  export: ExportPanel,
};

/** If an undo has removed the subject, this shows the slot that it was in, or else the vehicle's model. */
function Contents() {
  const [json, snapshot] = [useCatalogJson(), useSessionState(({ committed }) => committed)];
  const subject = useSubject();
  const vehicle = partJsonAt(json, snapshot, '');
  if (!vehicle) return null;
  if (subject.kind !== 'slot' && subject.kind !== 'part' && subject.kind !== 'pieces') {
    const Step = OF_VEHICLE[subject.kind];
    return <Step vehicle={vehicle} />;
  }
  const { path = '' } = subject;
  const part = subject.kind === 'part' && json.parts.find(({ identity }) => identity === subject.identity);
  if (part && !standsAlone(part))
    return <PartPanel part={part} path={path && snapshot.at(path)?.part === part.identity ? path : undefined} />;
  const declared = subject.kind !== 'pieces' && path ? declaredSlotAt(json, snapshot, path) : undefined;
  if (declared) return <SlotEditor path={path} {...declared} />;
  const holder = subject.kind === 'pieces' ? partJsonAt(json, snapshot, path) : undefined;
  const node = subject.kind === 'pieces' ? subject.node : undefined;
  return (
    <PiecesPanel key={(holder ?? vehicle).model} part={holder ?? vehicle} path={holder ? path : ''} clicked={node} />
  );
}

export function EditorPanel() {
  const subject = JSON.stringify(useSubject());
  const vehicle = useSessionState(({ committed }) => committed.vehicle.guid);
  return (
    <div key={vehicle + subject} ref={toTop} className="editor">
      <Contents />
    </div>
  );
}

function toTop(element: HTMLElement | null): void {
  element?.parentElement?.scrollTo(0, 0);
}
