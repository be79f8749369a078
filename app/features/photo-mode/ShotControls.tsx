import { useStore, type StoreApi } from 'zustand';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { slotName } from '../../session/names.ts';
import { useFormat } from '../../ui/format.ts';
import { Segments } from '../../ui/Segments.tsx';
import { Slider } from '../../ui/Slider.tsx';
import { PLACES, type PlaceName } from './places/places.ts';
import type { PosedVehicle } from './render/posed-vehicle.ts';
import { WHOLE_VEHICLE } from './settings.ts';
import { F_STOPS, LIMITS, SHAPES, type Shot } from './render/shot.ts';

interface ControlsProps {
  store: StoreApi<Shot>;
}

/** Says which way an angle goes, such as "20° left". */
function sideways(degreesRight: number, atZero: string): string {
  const degrees = Math.round(degreesRight);
  return degrees === 0 ? atZero : `${Math.abs(degrees)}° ${degrees < 0 ? 'left' : 'right'}`;
}

export function PlaceControls({ store }: ControlsProps) {
  const { place, lightDeg } = useStore(store);
  return (
    <>
      <h3 className="heading">Place</h3>
      <Segments
        label="Place"
        options={Object.entries(PLACES).map(([name, { label }]) => [name as PlaceName, label])}
        value={place}
        onChange={(name) => store.setState({ place: name, lightDeg: PLACES[name].lightDeg })}
      />
      <Slider
        label="Light angle"
        text={Math.abs(lightDeg) === 180 ? 'Behind the vehicle' : sideways(lightDeg, 'Behind the camera')}
        range={{ min: -180, max: 180, step: 5 }}
        value={lightDeg}
        onChange={(value) => store.setState({ lightDeg: value })}
      />
    </>
  );
}

export function CameraControls({ store }: ControlsProps) {
  const { shape, focalMm, fStop, zoom } = useStore(store);
  const { formatNumber } = useFormat();
  return (
    <>
      <div className="row">
        <h3 className="heading grow">Camera</h3>
        <button className="link" onClick={() => store.setState(WHOLE_VEHICLE)}>
          Frame it all
        </button>
      </div>
      <Segments
        label="Shape"
        options={Object.keys(SHAPES).map((name) => [name as Shot['shape'], name])}
        value={shape}
        onChange={(value) => store.setState({ shape: value })}
      />
      <Slider
        label="Focal length"
        text={`${focalMm} mm`}
        range={{ ...LIMITS.focalMm, step: 5 }}
        value={focalMm}
        onChange={(value) => store.setState({ focalMm: value })}
      />
      <Slider
        label="Depth of field"
        text={`f/${formatNumber(fStop, fStop % 1 ? 1 : 0)}`}
        range={{ min: 0, max: F_STOPS.length - 1, step: 1 }}
        value={F_STOPS.indexOf(fStop)}
        onChange={(at) => store.setState({ fStop: F_STOPS[at] ?? fStop })}
      />
      <Slider
        label="Closeness"
        text={`${formatNumber(zoom, 1)}×`}
        range={{ ...LIMITS.zoom, step: 0.05 }}
        value={zoom}
        onChange={(value) => store.setState({ zoom: value })}
      />
    </>
  );
}

function Toggle({ label, isOn, onChange }: { label: string; isOn: boolean; onChange: (isOn: boolean) => void }) {
  return (
    <label className="row">
      <input type="checkbox" checked={isOn} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

/** Offers only what this vehicle has. */
export function VehicleControls({
  store,
  vehicle,
  snapshot,
}: ControlsProps & { vehicle: PosedVehicle; snapshot: Snapshot }) {
  const { steer, opened, hasLamps } = useStore(store);
  const hinged = snapshot.reports.filter(({ slot, fill }) => slot.hinge && fill).map(({ path }) => path);
  if (vehicle.lockDeg === 0 && !vehicle.hasLamps && hinged.length === 0) return null;
  const setOpen = (path: string, isOpen: boolean) =>
    store.setState({ opened: isOpen ? [...opened, path] : opened.filter((other) => other !== path) });
  return (
    <>
      <h3 className="heading">Vehicle</h3>
      {vehicle.lockDeg > 0 && (
        <Slider
          label="Steering"
          text={sideways(-steer * vehicle.lockDeg, 'Straight')}
          range={{ min: -1, max: 1, step: 0.05 }}
          value={-steer}
          onChange={(value) => store.setState({ steer: -value })}
        />
      )}
      <div className="photo-toggles">
        {vehicle.hasLamps && (
          <Toggle label="Lamps on" isOn={hasLamps} onChange={(isOn) => store.setState({ hasLamps: isOn })} />
        )}
        {hinged.map((path) => (
          <Toggle
            key={path}
            label={`${slotName(path, snapshot, [path])} open`}
            isOn={opened.includes(path)}
            onChange={(isOn) => setOpen(path, isOn)}
          />
        ))}
      </div>
    </>
  );
}
