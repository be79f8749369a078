import { ChevronDown } from 'lucide-react';
import { isStock, sameBuild } from '../../../src/assembly/build-fields.ts';
import { stockBuild, type Build } from '../../../src/assembly/build.ts';
import type { Catalog } from '../../../src/catalog/catalog.ts';
import type { Part, Preset } from '../../../src/catalog/schema.ts';
import { useSession, useSessionState, useVehicleName } from '../../session/context.tsx';
import { PartPicture } from '../../session/PartPicture.tsx';
import type { Session } from '../../session/session.ts';
import { formatPrice } from '../../ui/format.ts';
import { Popover } from '../../ui/Popover.tsx';
import { viewerOf } from '../../viewer/session-viewer.ts';
import { draftsOf } from '../drafts/drafts.ts';

import './showroom.css';

function presetBuild(catalog: Catalog, vehicle: Part, { config = {}, vars = {}, paints = {} }: Preset): Build {
  const entries = Object.entries(config).map(([path, part]) => [path, part && (catalog.find(part)?.guid ?? part)]);
  return { ...stockBuild(catalog.id, vehicle.guid), config: Object.fromEntries(entries), vars, paints };
}

/** Switches to a vehicle, and opens the user's latest draft of it if there is one. */
function switchTo(session: Session, vehicle: Part): void {
  const { assembly, catalog, editAndAnnounce } = session;
  const drafts = draftsOf(session);
  if (vehicle.guid === assembly.build.vehicle) return;
  const draft = drafts.autosave?.latestDraftOf(vehicle.guid);
  const step = `Switch to ${vehicle.name}`;
  if (draft) drafts.openDraft(draft, step);
  else editAndAnnounce(() => assembly.load(stockBuild(catalog.id, vehicle.guid), step));
}

/** A preset starts a new draft beside the user's own work. It replaces a draft that is only stock or another preset. */
function choosePreset(session: Session, vehicle: Part, preset: Preset): void {
  const { assembly, catalog, store, editAndAnnounce, announce } = session;
  const drafts = draftsOf(session);
  const [build, step] = [presetBuild(catalog, vehicle, preset), `Preset: ${preset.name}`];
  const isReadyMade =
    isStock(assembly.build) ||
    vehicle.presets?.some((other) => sameBuild(presetBuild(catalog, vehicle, other), assembly.build));
  viewerOf(session).showWhole();
  if (isReadyMade || store.getState().scope) editAndAnnounce((target) => target.load(build, step, 'edit'));
  else if (drafts.open(build, step) && drafts.save()) announce(`${step}. Your earlier build is kept under Builds.`);
}

function ShowroomCard({ of, build, onChoose }: { of: Part | Preset; build: Build; onChoose: () => void }) {
  const { assembly, catalog } = useSession();
  const price = assembly.snapshot.with(build).price ?? 0;
  return (
    <button className="exhibit" onClick={onChoose}>
      <PartPicture of={of} />
      <span className="row">
        <b className="grow">{of.name}</b>
        {price > 0 && formatPrice(price, catalog.currency)}
      </span>
      <small>{of.summary}</small>
    </button>
  );
}

function MenuLabel({ children }: { children: string }) {
  return (
    <>
      <span className="clipped">{children}</span>
      <ChevronDown />
    </>
  );
}

export function Vehicles() {
  const session = useSession();
  const name = useVehicleName();
  return (
    <Popover label={`Vehicle: ${name}`} className="button shrinks" button={<MenuLabel>{name}</MenuLabel>}>
      {(close) => (
        <div className="showroom">
          {session.catalog.vehicles.map((vehicle) => (
            <ShowroomCard
              key={vehicle.guid}
              of={vehicle}
              build={stockBuild(session.catalog.id, vehicle.guid)}
              onChoose={() => {
                close();
                switchTo(session, vehicle);
              }}
            />
          ))}
        </div>
      )}
    </Popover>
  );
}

export function Presets() {
  const session = useSession();
  const vehicle = useSessionState(({ committed }) => committed.vehicle);
  if (!vehicle.presets?.length) return null;
  return (
    <Popover label="Presets" button={<MenuLabel>Presets</MenuLabel>}>
      {(close) => (
        <div className="showroom presets">
          {vehicle.presets?.map((preset) => (
            <ShowroomCard
              key={preset.name}
              of={preset}
              build={presetBuild(session.catalog, vehicle, preset)}
              onChoose={() => {
                close();
                choosePreset(session, vehicle, preset);
              }}
            />
          ))}
        </div>
      )}
    </Popover>
  );
}
