import { Ruler } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSession, useSessionState } from '../../session/context.tsx';
import { textsOf } from './form-texts.ts';
import { askForMyCar, isMyCar, myCarFormOf } from './my-car.ts';
import { MyCarDialog } from './MyCarDialog.tsx';
import './my-car.css';

export default function MyCarScreen({ children }: { children: ReactNode }) {
  const session = useSession();
  const wanted = useStore(myCarFormOf(session), (form) => form.wanted);
  const vehicle = useSessionState(({ committed }) => committed.vehicle);
  const { wheel, tyre, rearWheel, rearTyre, pattern } = textsOf(vehicle.size);
  const stock = [`${wheel} ${tyre}`, rearWheel && `rear ${rearWheel} ${rearTyre}`, pattern].filter(Boolean);
  return (
    <>
      {isMyCar(vehicle) && (
        <section className="my-car-bar row" aria-label="My car">
          <span className="grow">
            <b className="clipped">
              {vehicle.size ? `Stock: ${stock.join(' · ')}` : 'These sizes are only an example'}
            </b>
            <small>The frame is a stand-in, not your car’s shape.</small>
          </span>
          <button className="button" aria-label="Edit my car" onClick={() => askForMyCar(session)}>
            <Ruler /> <span className="wide-only">Edit my car</span>
          </button>
          {children}
        </section>
      )}
      {wanted !== undefined && <MyCarDialog wanted={wanted} />}
    </>
  );
}
