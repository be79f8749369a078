import { CarFront } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { stockOf } from '../../../src/assembly/stock.ts';
import { knownCornerAt } from '../../../src/fitment/corner.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { useFormat } from '../../ui/format.ts';
import { tyreSlotOf } from '../wheel/size/axles.ts';
import { sizeText } from '../wheel/size/part-sizes.ts';
import { changesFromStock, gapsLeft } from './changes-from-stock.ts';
import { askForMyCar, isMyCar } from './my-car.ts';
import './against-stock.css';

/** The size that the user has chosen at a wheel, as the size field reads it. It is empty for the stock size. */
function sizeAt(path: string, snapshot: Snapshot): string {
  const [chosen = '', stock] = [snapshot, stockOf(snapshot)].map((build) => {
    const [wheel, tyre] = [build.at(path)?.fill?.part, tyreSlotOf(build.at(path))?.fill?.part];
    return wheel && sizeText({ wheel, tyre });
  });
  return chosen === stock ? '' : chosen;
}

/** How a wheel differs from the stock one, and the way from a car of the garage to the user's own. */
export default function AgainstStock({ wheel, children }: { wheel: string; children: ReactNode }) {
  const [session, format] = [useSession(), useFormat()];
  const shown = useSessionState(({ preview, working }) => preview ?? working);
  const [now, stock] = [shown, stockOf(shown)].map((snapshot) => knownCornerAt(wheel, snapshot));
  const isOwn = isMyCar(shown.vehicle);
  const axle = shown.at(wheel)?.slot.specs?.axle;
  const offersMyCar = !isOwn && session.catalog.vehicles.some(isMyCar);
  return (
    <>
      {now && stock && (
        <table className="against-stock">
          <caption className="heading">Against stock{typeof axle === 'string' && `, ${axle}`}</caption>
          <tbody>
            {[...changesFromStock(now, stock, format), ...(isOwn ? gapsLeft(now, stock, format) : [])].map(
              ([label, change]) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  <td>{change}</td>
                </tr>
              ),
            )}
          </tbody>
        </table>
      )}
      <div className="row my-car-buttons">
        {offersMyCar && (
          <button className="button" onClick={() => askForMyCar(session, sizeAt(wheel, shown))}>
            <CarFront /> Try on my car
          </button>
        )}
        {children}
      </div>
    </>
  );
}
