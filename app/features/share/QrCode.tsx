import { encode } from 'uqr';

/** This is in characters. A longer link makes the squares too small for a phone to read from paper. */
export const LONGEST_QR_LINK = 1200;
/** A link up to this length gets more error correction, since its code stays coarse enough to scan. */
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
