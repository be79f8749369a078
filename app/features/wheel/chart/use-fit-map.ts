import { useEffect, useState } from 'react';
import { isWithin } from '../../../../src/assembly/paths.ts';
import type { Part } from '../../../../src/catalog/schema.ts';
import { sizeOfPart } from '../../../../src/catalog/sizes.ts';
import { useSession } from '../../../session/context.tsx';
import { byNearness } from '../../../session/parameters.ts';
import { taskQueueOf } from '../../../session/task-queue.ts';
import { tyreSlotOf } from '../size/axles.ts';
import { numberOf } from '../size/part-sizes.ts';
import type { Sizing } from '../size/sizing.ts';
import { mapSizes, type FitMap } from './fit-map.ts';
import { Judge, type Ranges } from './judge.ts';
import type { Plot } from './plot.ts';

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
export function useFitMap(sizing: Sizing, ranges: Ranges, plot: Plot): Mapping {
  const queueTask = taskQueueOf(useSession());
  const subject = subjectOf(sizing) + [plot.widths, plot.leastMm, plot.mostMm].join();
  const [latest, setLatest] = useState({ subject, sizing, ranges, plot });
  if (latest.subject !== subject || latest.sizing.snapshot.index !== sizing.snapshot.index)
    setLatest({ subject, sizing, ranges, plot });
  const [found, setFound] = useState<Mapping & { of: object }>();

  useEffect(() => {
    const { snapshot, chosen, path } = latest.sizing;
    const { widths, leastMm, mostMm } = latest.plot;
    const samples = new Map(chosen.map(({ paths: [first] }) => [first, latest.sizing.chosenTyreAt(first)]));
    const present = numberOf(latest.sizing.partsAt(path).wheel, 'widthIn') ?? 0;
    function* mapAll() {
      const judge = new Judge(snapshot, samples, latest.ranges);
      const report = (map: FitMap, isDone = false) => setFound({ of: latest, map, judge, isDone });
      const extent = { widths: widths.toSorted(byNearness(present)), leastMm, mostMm };
      report(yield* mapSizes(judge, extent, latest.ranges, report), true);
    }
    return queueTask(mapAll());
  }, [latest, queueTask]);
  return found?.of === latest ? found : { map: new Map(), isDone: false };
}
