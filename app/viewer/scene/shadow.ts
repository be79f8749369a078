import { Box3, Mesh, PlaneGeometry, MathUtils, ShaderMaterial, Vector2, Vector3, Vector4 } from 'three';

const MOST_CASTERS = 16;
/** A body that is higher above the floor than this, in metres, casts no shadow. */
const HIGHEST = 0.75;
/** A part that is nearer to the floor than `gap` gets a contact patch with this soft an edge, in metres. */
const CONTACT = { gap: 0.02, softness: 0.025 };
/** Those distances suit vehicles of these lengths. They shrink and grow with any other, such as a model in centimetres. */
const USUAL_LENGTH = { least: 3, most: 20 };

const fragmentShader = `
  uniform vec4 footprints[${MOST_CASTERS}];
  uniform vec2 shades[${MOST_CASTERS}];
  uniform int count;
  uniform float strength;
  varying vec2 ground;
  void main() {
    float light = 1.0;
    for (int i = 0; i < count; i++) {
      vec2 extent = footprints[i].zw;
      float corner = min(extent.x, extent.y) * 0.7;
      vec2 past = abs(ground - footprints[i].xy) - extent + corner;
      float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - corner;
      light *= 1.0 - shades[i].y / (1.0 + exp(clamp(outside / shades[i].x, -20.0, 20.0)));
    }
    gl_FragColor = vec4(0.0, 0.0, 0.0, (1.0 - light) * strength);
  }`;

const vertexShader = `
  varying vec2 ground;
  void main() {
    vec4 world = modelMatrix * vec4(position, 1.0);
    ground = world.xz;
    gl_Position = projectionMatrix * viewMatrix * world;
  }`;

/** The length that stands for a metre beside a vehicle of this length. It is 1 for any usual vehicle. */
export function unitOf(length: number): number {
  return length / MathUtils.clamp(length, USUAL_LENGTH.least, USUAL_LENGTH.most);
}

export interface ShadowCasters {
  /** The boxes of whole vehicles, which cast wide, soft shadows. */
  bodies: Box3[];
  /** The boxes of all parts. Those that touch the ground get a dark contact patch. */
  parts: Box3[];
}

/** A soft ground shadow, worked out from boxes in one draw call, with no pass of its own. */
export class GroundShadow extends Mesh<PlaneGeometry, ShaderMaterial> {
  readonly #footprints = Array.from({ length: MOST_CASTERS }, () => new Vector4());
  readonly #shades = Array.from({ length: MOST_CASTERS }, () => new Vector2());
  readonly #count = { value: 0 };
  /** From 0 to 1. A see-through body casts a fainter shadow. */
  readonly strength = { value: 1 };

  constructor() {
    super(
      new PlaneGeometry().rotateX(-Math.PI / 2),
      new ShaderMaterial({ vertexShader, fragmentShader, transparent: true, depthWrite: false }),
    );
    this.material.uniforms = {
      footprints: { value: this.#footprints },
      shades: { value: this.#shades },
      count: this.#count,
      strength: this.strength,
    };
    this.renderOrder = -1;
  }

  override raycast(): void {}

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }

  castFrom({ bodies, parts }: ShadowCasters): void {
    this.#count.value = 0;
    const scale = unitOf(Math.max(...(bodies[0]?.getSize(new Vector3()) ?? [0])));
    const low = bodies.filter((box) => box.min.y < HIGHEST * scale);
    for (const box of low) {
      const size = Math.min(box.max.x - box.min.x, box.max.z - box.min.z);
      this.#add(box, [0.9, 0.94], size * 0.035, 0.8);
      this.#add(box, [1, 1], size * 0.13, 0.42);
    }
    for (const box of parts.filter(({ min }) => min.y < CONTACT.gap * scale))
      this.#add(box, [0.95, 0.5], CONTACT.softness * scale, 0.85);

    const all = low.reduce((union, box) => union.union(box), new Box3());
    this.visible = low.length > 0;
    if (!this.visible) return;
    all.getCenter(this.position).setY(0);
    all.getSize(this.scale).addScalar(Math.min(this.scale.x, this.scale.z) * 1.5);
  }

  #add({ min, max }: Box3, [widthShare, lengthShare]: [number, number], softness: number, darkness: number): void {
    if (this.#count.value === MOST_CASTERS) return;
    const index = this.#count.value++;
    const extent = [((max.x - min.x) / 2) * widthShare, ((max.z - min.z) / 2) * lengthShare] as const;
    this.#footprints[index]?.set((min.x + max.x) / 2, (min.z + max.z) / 2, ...extent);
    this.#shades[index]?.set(softness, darkness);
  }
}
