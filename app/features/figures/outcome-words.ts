import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { exactValuesOf } from '../../session/ExactFigures.tsx';
import { findingLines } from '../../session/finding-lines.ts';
import { inUnits, type Units } from '../../ui/units.ts';
import type { Measure } from './measures.ts';

const NOUNS = { note: 'note', unchecked: 'unknown', caution: 'caution', block: 'problem' };
/** The rest are only counted. Checks lists them all. */
const MOST_READ = 3;

/** Says how many findings there are of the gravest kind, such as "2 cautions". */
export function checksSummary(snapshot: Snapshot) {
  const findings = findingLines(snapshot).map(({ item }) => item);
  const tone = findings[0]?.severity;
  if (!tone) return { tone: 'pass', text: 'All clear' } as const;
  if (tone === 'unchecked') {
    const titles = findings.flatMap(({ severity, rule, title = rule }) => (severity === tone ? title : []));
    return { tone, text: `${new Set(titles).size} not checked` };
  }
  const count = findings.filter(({ severity }) => severity === tone).length;
  return { tone, text: `${count} ${NOUNS[tone]}${count > 1 ? 's' : ''}` };
}

/** The findings of a build that another lacks. A finding whose numbers have changed is still the same one. */
function findingsOnlyIn(snapshot: Snapshot, other: Snapshot) {
  type Line = ReturnType<typeof findingLines>[number];
  const keyOf = ({ scope, item }: Line) => JSON.stringify([scope, item.path, item.rule, item.severity]);
  const known = new Set(findingLines(other).map(keyOf));
  return findingLines(snapshot).filter((line) => !known.has(keyOf(line)));
}

/** Puts in words what the figure strip shows of a change: the findings that came and went, and each figure that moved. */
export function outcomeWords(before: Snapshot, now: Snapshot, measures: Measure[], units: Units): string {
  const [added, cured] = [findingsOnlyIn(now, before), findingsOnlyIn(before, now)];
  const sentences = [
    ...added
      .slice(0, MOST_READ)
      .map(
        ({ name, item }) => `New ${NOUNS[item.severity]}, ${name}: ${inUnits(item.message, units, exactValuesOf(now))}`,
      ),
    ...cured.slice(0, MOST_READ).map(({ name, item }) => `The ${NOUNS[item.severity]} with ${name} is gone`),
    ...(added.length + cured.length > 0 ? [`Checks: ${checksSummary(now).text}`] : []),
    ...(now.price === undefined && before.price !== undefined ? ['The price is not known'] : []),
    ...measures.flatMap(({ label, of, number, unit }) => {
      const [from, value] = [of(before), of(now)];
      const hasMoved = value !== undefined && (from === undefined || number(from) !== number(value));
      return hasMoved ? `${label}: ${number(value)} ${unit}`.trim() : [];
    }),
  ];
  return sentences.map((sentence) => `${sentence.replace(/\.$/, '')}.`).join(' ');
}
