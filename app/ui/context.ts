import { use, type Context } from 'react';

/** Reads a context that has no default, and throws if its provider is missing. */
export function useProvided<Value>(context: Context<Value | undefined>, name: string): Value {
  const value = use(context);
  if (value === undefined) throw new Error(`This component must be inside the provider of ${name}.`);
  return value;
}
