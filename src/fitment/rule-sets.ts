/** Ready-made groups of the fitment rules, for a catalog that has no spacers, camber or brake slots. */

/** Where a spec is read from: the judged part, the part that holds it, its slot or the vehicle. */
export type Owner = 'part' | 'parent' | 'slot' | 'vehicle';

/** A spec that a rule set reads, with a label for the field that asks for it. */
export type Need = readonly [owner: Owner, spec: string, label: string];

export interface RuleSet {
  title: string;
  /** One sentence that says what the rules require. */
  about: string;
  /** The kind of part that the rules judge. */
  kind: 'wheel' | 'tyre';
  /** The ids of its rules in `FITMENT_RULES`. */
  ids: readonly string[];
  /** The specs that the rules read. A rule that lacks one reads "Not checked". */
  needs: readonly Need[];
}

const OFFSET: Need[] = [
  ['slot', 'fenderMm', 'Hub face out to the fender (mm)'],
  ['part', 'diameterIn', 'Rim diameter (in)'],
  ['part', 'widthIn', 'Rim width (in)'],
  ['part', 'offsetMm', 'Offset, ET (mm)'],
];
const TYRE_SIZE: Need[] = [
  ['part', 'widthMm', 'Tyre width (mm)'],
  ['part', 'aspect', 'Profile (%)'],
  ['part', 'rimIn', 'For rims of (in)'],
];

export const RULE_SETS: readonly RuleSet[] = [
  {
    title: 'Bolt pattern',
    about: 'A wheel must be drilled as the hub is.',
    kind: 'wheel',
    ids: ['bolt-pattern'],
    needs: (['vehicle', 'part'] as const).flatMap((owner): Need[] => [
      [owner, 'boltCount', 'Bolts'],
      [owner, 'boltCircleMm', 'Bolt circle (mm)'],
    ]),
  },
  {
    title: 'Centre bore',
    about: 'A wheel must seat on the hub, with a ring if its bore is larger.',
    kind: 'wheel',
    ids: ['centre-bore', 'centre-ring'],
    needs: [
      ['vehicle', 'boreMm', 'Hub diameter (mm)'],
      ['part', 'boreMm', 'Centre bore (mm)'],
    ],
  },
  {
    title: 'Offset',
    about: 'A wheel must clear the strut, and should stay inside the fender.',
    kind: 'wheel',
    ids: ['strut', 'fender'],
    needs: [['slot', 'strutMm', 'Hub face in to the strut (mm)'], ...OFFSET],
  },
  {
    title: 'Arch clearance',
    about: 'The tyre must clear the wheel arch.',
    kind: 'wheel',
    ids: ['arch'],
    needs: [
      ['slot', 'archMm', 'Hub centre up to the arch (mm)'],
      ['slot', 'lipMm', 'Hub centre up to the fender lip (mm)'],
      ...OFFSET,
      ['part', 'overallMm', 'Diameter over the tyre (mm)'],
    ],
  },
  {
    title: 'Brake clearance',
    about: 'The caliper must clear the barrel and the spokes by 3 mm.',
    kind: 'wheel',
    ids: ['brake-barrel', 'brake-spokes'],
    needs: [
      ['slot', 'discMm', 'Disc diameter (mm)'],
      ['slot', 'caliperRadiusMm', 'Hub centre to the caliper’s edge (mm)'],
      ['slot', 'caliperReachMm', 'Caliper past the hub face (mm)'],
      ['part', 'barrelRadiusMm', 'Radius inside the barrel (mm)'],
      ['part', 'spokeClearanceMm', 'Room behind the spokes (mm)'],
    ],
  },
  {
    title: 'Tyre on rim',
    about: 'A tyre must have the rim’s diameter, and suit its width.',
    kind: 'tyre',
    ids: ['rim-diameter', 'rim-width'],
    needs: [['parent', 'diameterIn', 'Rim diameter (in)'], ['parent', 'widthIn', 'Rim width (in)'], ...TYRE_SIZE],
  },
  {
    title: 'Overall diameter',
    about: 'A tyre should be within 3% of the stock one’s height.',
    kind: 'tyre',
    ids: ['speedometer'],
    needs: [['vehicle', 'stockTyreMm', 'Stock tyre’s diameter (mm)'], ...TYRE_SIZE],
  },
  {
    title: 'Load index',
    about: 'A tyre should carry a quarter of the laden vehicle.',
    kind: 'tyre',
    ids: ['load-index'],
    needs: [
      ['vehicle', 'grossKg', 'Laden mass (kg)'],
      ['part', 'loadIndex', 'Load index'],
    ],
  },
  {
    title: 'Wheel load',
    about: 'A wheel should be rated for a quarter of the laden vehicle.',
    kind: 'wheel',
    ids: ['wheel-load'],
    needs: [
      ['vehicle', 'grossKg', 'Laden mass (kg)'],
      ['part', 'loadKg', 'Load rating (kg)'],
    ],
  },
];
