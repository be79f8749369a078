/** What the user typed or chose was refused. The message can be shown to them. */
export class InputError extends Error {
  override name = 'InputError';
}
