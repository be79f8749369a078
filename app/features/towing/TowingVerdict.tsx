import type { Towing, TowingLoad } from '../../../src/figures/towing.ts';
import { formatOf } from '../../ui/format.ts';
import { InUnits } from '../../ui/InUnits.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { marginOf, verdictOf } from './rig.ts';
import './towing.css';

const ROWS: [key: keyof Towing, title: string, about: string][] = [
  ['trailer', 'Tow rating', 'The laden trailer'],
  ['payload', 'Payload', 'Gear, driver, hitch load'],
  ['hitch', 'Hitch load', 'The weight on the ball'],
  ['cargo', 'Trailer capacity', 'All that it carries'],
];

const kilograms = (value: number) => `${formatOf().formatNumber(value)} kg`;

function Limit({ title, about, of }: { title: string; about: string; of: TowingLoad }) {
  const { loadKg = 0, limitKg = 0 } = of;
  const margin = marginOf(of);
  const tone = margin === undefined ? 'unchecked' : margin < 0 ? 'caution' : 'pass';
  return (
    <li aria-label={title}>
      <b>{title}</b>
      <Reason tone={tone}>
        {margin === undefined ? 'Not checked' : `${kilograms(Math.abs(margin))} ${margin < 0 ? 'over' : 'to spare'}`}
      </Reason>
      {margin !== undefined && (
        <>
          <span className={`towing-bar ${tone}`} aria-hidden>
            <i style={{ scale: `${loadKg / limitKg} 1` }} />
          </span>
          <small>{about}</small>
          <small>
            <InUnits>{`${kilograms(loadKg)} of ${kilograms(limitKg)}`}</InUnits>
          </small>
        </>
      )}
    </li>
  );
}

/** Says whether a rig is within its limits, and by how much it meets or exceeds each. */
export default function TowingVerdict({ towing }: { towing: Towing }) {
  const { tone, text } = verdictOf(towing);
  return (
    <section className="towing" aria-label="Towing">
      <Reason tone={tone}>{text}</Reason>
      <ul>
        {ROWS.map(([key, title, about]) => (
          <Limit key={key} title={title} about={about} of={towing[key]} />
        ))}
      </ul>
    </section>
  );
}
