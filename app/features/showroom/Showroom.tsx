import { ChevronDown, RotateCcw } from 'lucide-react';
import { isStock, sameBuild } from '../../../src/assembly/build-fields.ts';
import { stockBuild, type Build } from '../../../src/assembly/build.ts';
import type { Part, Preset } from '../../../src/catalog/schema.ts';
import { formatPrice } from '../../ui/format.ts';
import { totalPrice } from '../../../src/assembly/carried.ts';
import { editAloud, reset } from '../../session/edits.ts';
import { assembly, catalog } from '../../session/session.ts';
import { useStudio } from '../../session/state.ts';
import { announce } from '../../ui/notices.ts';
import { Picture } from '../../session/PartPicture.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { showWhole } from '../../viewer/state/view-state.ts';
import { keep, latestDraftOf, loadApart } from '../drafts/autosave.ts';
import { openDraft } from '../drafts/drafts.ts';

function presetBuild(vehicle: Part, { config = {}, vars = {}, paints = {} }: Preset): Build {
  const entries = Object.entries(config).map(([path, part]) => [path, part && (catalog.find(part)?.guid ?? part)]);
  return { ...stockBuild(catalog.id, vehicle.guid), config: Object.fromEntries(entries), vars, paints };
}

/** Goes back to the visitor's own latest build of a vehicle, if there is one. */
function switchTo(vehicle: Part): void {
  if (vehicle.guid === assembly.build.vehicle) return;
  const draft = latestDraftOf(vehicle.guid);
  const step = `Switch to ${vehicle.name}`;
  if (draft) openDraft(draft, step);
  else editAloud(() => assembly.load(stockBuild(catalog.id, vehicle.guid), step));
}

/** A preset starts a draft beside the visitor's own work. It replaces one that is only stock or another preset. */
function choosePreset(vehicle: Part, preset: Preset): void {
  const [build, step] = [presetBuild(vehicle, preset), `Preset: ${preset.name}`];
  const isReadyMade =
    isStock(assembly.build) || vehicle.presets?.some((other) => sameBuild(presetBuild(vehicle, other), assembly.build));
  showWhole();
  if (isReadyMade || useStudio.getState().scope) editAloud((target) => target.load(build, step));
  else if (loadApart(build, step) && keep()) announce(`${step}. Your earlier build is kept under Builds.`);
}

function Exhibit({ of, build, onChoose }: { of: Part | Preset; build: Build; onChoose: () => void }) {
  const price = totalPrice(assembly.snapshot.with(build));
  return (
    <button className="exhibit" onClick={onChoose}>
      <Picture of={of} />
      <span className="row">
        <b className="grow">{of.name}</b>
        {price > 0 && formatPrice(price, catalog.currency)}
      </span>
      <small>{of.summary}</small>
    </button>
  );
}

function Opener({ children }: { children: string }) {
  return (
    <>
      <span className="clipped">{children}</span>
      <ChevronDown />
    </>
  );
}

export function Vehicles() {
  const name = useStudio(() => assembly.snapshot.vehicle.name);
  return (
    <Popover label={`Vehicle: ${name}`} className="button shrinks" button={<Opener>{name}</Opener>}>
      {(close) => (
        <div className="showroom">
          {catalog.vehicles.map((vehicle) => (
            <Exhibit
              key={vehicle.guid}
              of={vehicle}
              build={stockBuild(catalog.id, vehicle.guid)}
              onChoose={() => {
                close();
                switchTo(vehicle);
              }}
            />
          ))}
        </div>
      )}
    </Popover>
  );
}

export function Presets() {
  const vehicle = useStudio(({ committed }) => committed.vehicle);
  if (!vehicle.presets?.length) return null;
  return (
    <Popover label="Presets" button={<Opener>Presets</Opener>}>
      {(close) => (
        <div className="showroom presets">
          {vehicle.presets?.map((preset) => (
            <Exhibit
              key={preset.name}
              of={preset}
              build={presetBuild(vehicle, preset)}
              onChoose={() => {
                close();
                choosePreset(vehicle, preset);
              }}
            />
          ))}
        </div>
      )}
    </Popover>
  );
}

export function Reset() {
  const isUntouched = useStudio(({ working }) => isStock(working.build));
  return (
    <button className="button quiet" disabled={isUntouched} onClick={reset}>
      <RotateCcw /> Reset to stock
    </button>
  );
}
