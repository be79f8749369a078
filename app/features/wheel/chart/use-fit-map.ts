import { useEffect, useState } from 'react';
import { isWithin } from '../../../../src/assembly/paths.ts';
import type { Part } from '../../../../src/catalog/schema.ts';
import { sizeOfPart } from '../../../../src/catalog/sizes.ts';
import { useSession } from '../../../session/context.tsx';
import { byNearness, usualValues } from '../../../session/parameters.ts';
import { taskQueueOf } from '../../../session/task-queue.ts';
import { tyreSlotOf } from '../axles.ts';
import { numberOf } from '../size/part-sizes.ts';
import type { Sizing } from '../size/sizing.ts';
import { bandsAt, type Band, type FitMap } from './fit-map.ts';
import { Judge, type Ranges } from './judge.ts';

export interface Mapping {
  map: FitMap;
  judge?: Judge;
  isDone: boolean;
}

function otherThanWidthAndOffset(wheel: Part) {
  return [wheel.sizeOf ?? wheel.guid, { ...sizeOfPart(wheel), widthIn: 0, offsetMm: 0 }];
}

/** Names all that the map depends on. A click on the chart changes none of it, and so leaves the chart still. */
function subjectOf(sizing: Sizing): string {
  const { vehicle, config, vars } = sizing.snapshot.build;
  const wheels = sizing.chosenPaths;
  const tyres = wheels.flatMap((path) => tyreSlotOf(sizing.wheelAt(path))?.path ?? []);
  const others = Object.entries(config).filter(
    ([path]) => !wheels.includes(path) && !tyres.some((tyre) => isWithin(path, tyre)),
  );
  const own = wheels.map((path) => [
    path,
    otherThanWidthAndOffset(sizing.partsAt(path).wheel),
    sizing.chosenTyreAt(path)?.guid,
  ]);
  return JSON.stringify([vehicle, others, vars, own]);
}

/** Maps the chosen wheels in the background, a row at a time, starting at their present width. */
export function useFitMap(sizing: Sizing, ranges: Ranges): Mapping {
  const queueTask = taskQueueOf(useSession());
  const subject = subjectOf(sizing);
  const [latest, setLatest] = useState({ subject, sizing, ranges });
  if (latest.subject !== subject || latest.sizing.snapshot.index !== sizing.snapshot.index)
    setLatest({ subject, sizing, ranges });
  const [found, setFound] = useState<Mapping & { of: object }>();

  useEffect(() => {
    const { snapshot, chosen, path } = latest.sizing;
    const { width, offset } = latest.ranges;
    const samples = new Map(chosen.map(({ paths: [first] }) => [first, latest.sizing.chosenTyreAt(first)]));
    const present = numberOf(latest.sizing.partsAt(path).wheel, 'widthIn') ?? width.min;
    function* mapAll() {
      const judge = new Judge(snapshot, samples, latest.ranges);
      const map = new Map<number, Band[]>();
      const widths = usualValues(width).toSorted(byNearness(present));
      for (const widthIn of widths) {
        map.set(widthIn, yield* bandsAt(judge, widthIn, Math.ceil(offset.min), Math.floor(offset.max)));
        setFound({ of: latest, map: new Map(map), judge, isDone: map.size === widths.length });
      }
    }
    return queueTask(mapAll());
  }, [latest, queueTask]);
  return found?.of === latest ? found : { map: new Map(), isDone: false };
}
