import { encode } from 'uqr';

/** In characters. A longer link makes squares too fine for a phone to read from paper. */
export const LONGEST_QR_LINK = 1200;
/** Room for error correction, where the code stays coarse enough with it. */
const SHORT_LINK = 400;

export function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { ecc: text.length <= SHORT_LINK ? 'M' : 'L', border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className="qr-code" role="img" aria-label="QR code of the link" viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
