import { ChevronDown } from 'lucide-react';
import type { Build } from '../../../src/assembly/build.ts';
import { newBuild } from '../../../src/assembly/defaults.ts';
import type { Part, Preset } from '../../../src/catalog/schema.ts';
import { listedGuidOf } from '../../../src/catalog/sizes.ts';
import { useSession, useSessionState, useVehicleName } from '../../session/context.tsx';
import { PartPicture } from '../../session/PartPicture.tsx';
import type { Session } from '../../session/session.ts';
import { useFormat } from '../../ui/format.ts';
import { InUnits } from '../../ui/InUnits.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { draftsOf } from '../drafts/drafts.ts';
import { presetBuild } from '../drafts/ready-made.ts';
import { askForMyCar, isMyCar } from '../my-car/my-car.ts';

import './showroom.css';

/** Switches to a vehicle, and opens the user's latest draft of it if there is one. */
function switchTo(session: Session, vehicle: Part): void {
  const { assembly, catalog, announce } = session;
  const drafts = draftsOf(session);
  if (vehicle.guid === listedGuidOf(assembly.build.vehicle)) return isMyCar(vehicle) ? askForMyCar(session) : undefined;
  const draft = drafts.latest(({ build }) => listedGuidOf(build.vehicle) === vehicle.guid);
  if (!draft && isMyCar(vehicle)) return askForMyCar(session);
  const [build, step] = [draft?.build ?? newBuild(catalog.index, vehicle.guid), `Switch to ${vehicle.name}`];
  if (drafts.replace({ build, step, draft, isOwn: Boolean(draft) })) announce(step);
}

function ShowroomCard({ of, build, onChoose }: { of: Part | Preset; build: Build; onChoose: () => void }) {
  const { formatPrice } = useFormat();
  const { assembly, catalog } = useSession();
  const price = assembly.snapshot.with(build).price ?? 0;
  return (
    <button className="exhibit" onClick={onChoose}>
      <PartPicture of={of} />
      <span className="row">
        <b className="grow">{of.name}</b>
        {price > 0 && formatPrice(price, catalog.currency)}
      </span>
      <small>
        <InUnits>{of.summary}</InUnits>
      </small>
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
  const outer = useVehicleName();
  const carried = useSessionState(({ scope, committed }) => scope && committed.vehicle.name);
  const name = carried ? `${carried}, on the ${outer}` : outer;
  return (
    <Popover label={`Vehicle: ${name}`} className="button shrinks" button={<MenuLabel>{name}</MenuLabel>}>
      {(close) => (
        <div className="showroom">
          {session.catalog.vehicles.map((vehicle) => (
            <ShowroomCard
              key={vehicle.guid}
              of={vehicle}
              build={newBuild(session.catalog.index, vehicle.guid)}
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
                draftsOf(session).replaceInScope(
                  presetBuild(session.catalog, vehicle, preset),
                  `Preset: ${preset.name}`,
                );
              }}
            />
          ))}
        </div>
      )}
    </Popover>
  );
}
