import type { Towing, TowingLoad } from '../../../src/figures/towing.ts';
import { formatOf } from '../../ui/format.ts';
import { InUnits } from '../../ui/InUnits.tsx';
import { Reason, type Tone } from '../../ui/Tone.tsx';
import './towing.css';

const ROWS: [key: keyof Towing, title: string, about: string][] = [
  ['trailer', 'Tow rating', 'The laden trailer'],
  ['payload', 'Payload', 'Gear, driver, hitch load'],
  ['hitch', 'Hitch load', 'The weight on the ball'],
  ['cargo', 'Trailer capacity', 'All that it carries'],
];

const kilograms = (value: number) => `${formatOf().formatNumber(value)} kg`;

function marginOf({ loadKg, limitKg }: TowingLoad): number | undefined {
  return loadKg === undefined || limitKg === undefined ? undefined : limitKg - loadKg;
}

function verdictOf(towing: Towing): { tone: Tone; text: string } {
  const margins = ROWS.map(([key]) => marginOf(towing[key]));
  const over = margins.filter((margin = 0) => margin < 0).length;
  if (over > 0) return { tone: 'caution', text: `Overloaded: ${over} of 4 limits exceeded` };
  return margins.includes(undefined)
    ? { tone: 'unchecked', text: 'Within the limits that are known' }
    : { tone: 'pass', text: 'Within all 4 towing limits' };
}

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
