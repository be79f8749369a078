import { BufferAttribute, CanvasTexture, SRGBColorSpace, Vector3, type BufferGeometry } from 'three';

const [WIDTH, HEIGHT] = [640, 136];
const FONT = '700 104px "Inter Variable", sans-serif';

/** A mesh without normals is shaded flat, and stays so: the normals are computed on a copy. */
function normalsOf(geometry: BufferGeometry) {
  if (geometry.hasAttribute('normal')) return geometry.getAttribute('normal');
  const copy = geometry.clone();
  copy.computeVertexNormals();
  return copy.getAttribute('normal');
}

/** Adds UVs to a flat face whose normal is +Z or −Z, so that text on it reads correctly from either side. */
export function mapAcross(geometry: BufferGeometry): void {
  if (geometry.hasAttribute('uv')) return;
  const position = geometry.getAttribute('position');
  const normal = normalsOf(geometry);
  geometry.computeBoundingBox();
  const uv = new BufferAttribute(new Float32Array(position.count * 2), 2);
  const point = new Vector3();
  for (let at = 0; at < position.count; at++) {
    geometry.boundingBox?.getParameter(point.fromBufferAttribute(position, at), point);
    uv.setXY(at, normal.getZ(at) < 0 ? 1 - point.x : point.x, 1 - point.y);
  }
  geometry.setAttribute('uv', uv);
}

/** Dark text on white, which multiplies a material's own colour. */
export class TextTexture extends CanvasTexture<HTMLCanvasElement> {
  #text: string | undefined;

  constructor() {
    super(Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT }));
    this.colorSpace = SRGBColorSpace;
    this.anisotropy = 8;
    this.flipY = false;
  }

  write(text: string): void {
    // This option keeps the canvas in software, where it needs no shaders of its own before the first frame.
    const context = text !== this.#text && this.image.getContext('2d', { willReadFrequently: true });
    if (!context) return;
    this.#text = text;
    context.fillStyle = '#fff';
    context.fillRect(0, 0, WIDTH, HEIGHT);
    Object.assign(context, { font: FONT, fillStyle: '#111', textAlign: 'center', letterSpacing: '4px' });
    context.fillText(text, WIDTH / 2, HEIGHT / 2 + 38, WIDTH - 64);
    this.needsUpdate = true;
  }
}
