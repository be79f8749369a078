export type SharingErrorCode = 'cut-off' | 'damaged' | 'too-large' | 'newer-format' | 'missing-base';

/** A link, file or stored build that cannot be read or written. The message is fit to show to a user. */
export class SharingError extends Error {
  override name = 'SharingError';
  readonly code: SharingErrorCode;

  constructor(code: SharingErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
