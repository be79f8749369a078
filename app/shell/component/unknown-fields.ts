const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Throws if `given` has a field, at any depth, that its parser has left out of `parsed`. `place` names `given`. */
export function refuseUnknownFields(given: unknown, parsed: unknown, place: string): void {
  if (!isRecord(given) || !isRecord(parsed)) return;
  for (const [field, value] of Object.entries(given)) {
    if (Object.hasOwn(parsed, field)) refuseUnknownFields(value, parsed[field], `${place}.${field}`);
    else if (value !== undefined) throw new Error(`"${place}" has no field "${field}".`);
  }
}
