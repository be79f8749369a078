import { invalidate } from '@react-three/fiber';
import { memo, useLayoutEffect, useMemo } from 'react';
import { Group } from 'three';
import { childPath } from '../../../src/assembly/paths.ts';
import type { SlotReport } from '../../../src/assembly/tree.ts';
import type { Part } from '../../../src/catalog/schema.ts';
import { slotKey, useDrawing } from '../models/build-models.ts';
import type { ModelSource } from '../models/model-cache.ts';
import { PartModel } from '../scene/part-model.ts';

/** The scene's objects by address. React makes and removes them; each frame places and dresses them. */
export class Cast {
  readonly groups = new Map<string, Group>();
  readonly models = new Map<string, PartModel>();
  /** Counts the comings and goings of models. */
  revision = 0;

  enter(address: string, model: PartModel): () => void {
    this.models.set(address, model);
    this.revision++;
    invalidate();
    return () => {
      if (this.models.get(address) === model) this.models.delete(address);
      model.dispose();
      this.revision++;
    };
  }
}

function Model({ cast, address, source, part }: { cast: Cast; address: string; source: ModelSource; part: Part }) {
  const model = useMemo(() => new PartModel(source, part), [source, part]);
  useLayoutEffect(() => cast.enter(address, model), [cast, address, model]);
  return <primitive object={model.root} />;
}

interface SlotNodeProps {
  cast: Cast;
  address: string;
  report: SlotReport;
}

/** An edit makes new reports only along its own path and below it, so React skips every other slot. */
const SlotNode = memo(function Slot({ cast, address, report }: SlotNodeProps) {
  const group = useMemo(
    () => Object.assign(new Group(), { name: address, userData: { isSlot: true }, matrixAutoUpdate: false }),
    [address],
  );
  const source = useDrawing(({ sources }) => sources.get(report.fill?.part.model ?? slotKey(address)));
  const carried = useDrawing(({ spots }) => spots.get(address)?.carried?.root);
  useLayoutEffect(() => {
    cast.groups.set(address, group);
    return () => void (cast.groups.get(address) === group && cast.groups.delete(address));
  }, [cast, address, group]);
  return (
    <primitive object={group}>
      {source && report.fill && <Model cast={cast} address={address} source={source} part={report.fill.part} />}
      {(carried ?? report).slots.map((inner) => (
        <SlotNode key={inner.name} cast={cast} address={childPath(address, inner.name)} report={inner} />
      ))}
    </primitive>
  );
});

export function Vehicle({ cast }: { cast: Cast }) {
  const root = useDrawing(({ spots }) => spots.get('')?.report);
  return root && <SlotNode cast={cast} address="" report={root} />;
}
