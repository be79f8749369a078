import { useEffect, useMemo } from 'react';
import { createStore, useStore } from 'zustand';
import type { Pose as Inputs } from '../../../../src/figures/wheel-well.ts';
import { contactsAt, type Sweep } from '../../../../src/fitment/sweep.ts';
import { useSession, useSessionState } from '../../../session/context.tsx';
import { perSession } from '../../../session/session.ts';
import { Slider } from '../../../ui/Slider.tsx';
import { Reason } from '../../../ui/Tone.tsx';
import { useViewer } from '../../../viewer/session-viewer.ts';
import { AT_REST, contactText, hubsOf, poseOf, type Hub } from './vehicle-pose.ts';
import './pose.css';

const EXTREMES: [keyof Sweep['worst'], label: string][] = [
  ['lock', 'Full lock'],
  ['bump', 'Full compression'],
  ['both', 'Steered over a bump'],
];

/** The pose is a way of looking at the vehicle. It is no part of the build, and so is neither saved nor undone. */
const inputsOf = perSession(() => createStore<Inputs>(() => AT_REST));

function tightestOf<Item extends { gapMm: number }>(items: readonly Item[]): Item | undefined {
  return items.toSorted((first, second) => first.gapMm - second.gapMm)[0];
}

function nameOf({ report: { slot, name } }: Hub): string {
  return slot.group ?? slot.label ?? name;
}

/** Sliders that steer and compress the drawn vehicle while they are on the screen, and the gaps at their ends. */
export function PoseControls({ path }: { path: string }) {
  const viewer = useViewer();
  const store = inputsOf(useSession());
  const inputs = useStore(store);
  const shown = useSessionState(({ preview, working }) => preview ?? working);
  const hubs = useMemo(() => hubsOf(shown), [shown]);
  useEffect(() => {
    viewer.view.setState({ pose: hubs.length > 0 ? poseOf(shown, hubs, inputs, path) : undefined });
  }, [viewer, shown, hubs, inputs, path]);
  useEffect(
    () => () => {
      viewer.view.setState({ pose: undefined });
      store.setState(AT_REST);
    },
    [viewer, store],
  );

  const own = hubs.find(({ report }) => report.path === path);
  if (!own) return null;
  // Of two equal gaps, the one on the side that the camera is on is shown.
  const nearFirst = hubs.toSorted((first, second) => (second.side - first.side) * own.side);
  const posed = nearFirst.flatMap((hub) => {
    const wheel = contactsAt(hub.report.path, shown, inputs);
    return wheel ? { hub, ...wheel } : [];
  });
  const steerDeg = Math.round(Math.max(...posed.map((wheel) => Math.abs(wheel.steerDeg))));
  const riseMm = Math.round(posed.find(({ hub }) => hub === own)?.riseMm ?? 0);
  const now = tightestOf(posed.flatMap(({ hub, contacts }) => contacts.map((contact) => ({ hub, ...contact }))));
  return (
    <section className="pose" aria-label="Lock and bump" data-key="pose">
      <div className="row">
        <h3 className="heading grow">Lock and bump</h3>
        <button className="link" onClick={() => store.setState(AT_REST)}>
          Back to rest
        </button>
      </div>
      <div className="sliders">
        <Slider
          label="Steering"
          text={steerDeg === 0 ? 'Straight' : `${steerDeg}° ${inputs.steer > 0 ? 'left' : 'right'}`}
          range={{ min: -1, max: 1, step: 0.05 }}
          value={-inputs.steer}
          onChange={(right) => store.setState({ steer: 0 - right })}
        />
        <Slider
          label="Compression"
          text={`${riseMm} mm`}
          range={{ min: 0, max: 1, step: 0.05 }}
          value={inputs.bump}
          onChange={(bump) => store.setState({ bump })}
        />
      </div>
      <p className="now" role="status">
        {now && <Reason tone={now.gapMm < 0 ? 'caution' : 'pass'}>{`${nameOf(now.hub)}: ${contactText(now)}`}</Reason>}
      </p>
      {EXTREMES.map(([extreme, label]) => {
        const moving = nearFirst.filter(({ sweep }) => extreme === 'bump' || sweep.lockDeg > 0);
        const worst = tightestOf(moving.map((hub) => ({ hub, ...hub.sweep.worst[extreme] })));
        if (!worst) return null;
        const show = () => {
          store.setState(worst.pose);
          viewer.aimAt({ view: 'slot', path: worst.hub.report.path });
        };
        const isShown = inputs.steer === worst.pose.steer && inputs.bump === worst.pose.bump;
        return (
          <button key={extreme} className="line" aria-pressed={isShown} onClick={show}>
            {label}
            <Reason tone={worst.gapMm < 0 ? 'caution' : 'pass'}>{contactText(worst)}</Reason>
          </button>
        );
      })}
    </section>
  );
}
