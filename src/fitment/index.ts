/** The entry `coachwork/fitment`. The names that `docs/reference/fitment.md` shows can never change. */

export { type Contact, type Pose } from '../figures/wheel-well.ts';
export { hasRuleSet, withRuleSet } from './catalog-rules.ts';
export { cornerAt, knownCornerAt, type Corner, type KnownCorner, type ResolvedBuild } from './corner.ts';
export { RULE_SETS, type Need, type Owner, type RuleSet } from './rule-sets.ts';
export { FITMENT_RULES } from './rules.ts';
export { formatBoltPatterns, formatTyreSize, formatWheelSize } from './sizes/format.ts';
export { offsetFromBackspace, parseBore, parseOffset } from './sizes/offset-and-bore.ts';
export { parseBoltPatterns, type BoltPattern } from './sizes/patterns.ts';
export { parseTyreSize, type TyreSize } from './sizes/tyre-size.ts';
export { parseWheelAndTyre, parseWheelFigures, parseWheelSize, type WheelSize } from './sizes/wheel-size.ts';
export { contactsAt, sweepAt, type PosedWheel, type Sweep } from './sweep.ts';
export { FITMENT_TABLES } from './tables.ts';
export { FITMENT_VALUES, type ValueName } from './values.ts';
