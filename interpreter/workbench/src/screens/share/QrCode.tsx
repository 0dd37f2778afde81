import { encode } from "uqr";

/** What the largest QR code holds. */
export const QR_CHARACTERS = 2953;

/** Always black on white, which every camera reads. */
export function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link's QR code">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}
