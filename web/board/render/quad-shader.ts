// Draws many quads in one call, each from one of several textures.
import { Buffer, BufferUsage, Geometry, GlProgram, Shader, UniformGroup } from 'pixi.js';

export const MOST_TEXTURES = 8;
/** A quad's corner and opacity and texture; its two edges; and its rectangle of that texture. */
const ATTRIBUTES = ['aPlace', 'aEdges', 'aRect'];
export const FLOATS_PER_QUAD = 4 * ATTRIBUTES.length;

const SLOTS = Array.from({ length: MOST_TEXTURES }, (_, slot) => slot);

const VERTEX = `#version 300 es
in vec2 aCorner;
in vec4 aPlace, aEdges, aRect;
uniform vec4 uView;
out vec2 vUv;
out vec2 vLook;
void main() {
  vec2 world = aPlace.xy + aCorner.x * aEdges.xy + aCorner.y * aEdges.zw;
  gl_Position = vec4(uView.xy + world * uView.zw, 0.0, 1.0);
  vUv = mix(aRect.xy, aRect.zw, aCorner);
  vLook = aPlace.zw;
}`;

// GLSL ES picks a sampler only by a constant.
const FRAGMENT = `#version 300 es
in vec2 vUv;
in vec2 vLook;
uniform sampler2D uTextures[${MOST_TEXTURES}];
out vec4 colour;
void main() {
  ${SLOTS.map((slot) => `if (vLook.y < ${slot}.5) colour = textureLod(uTextures[${slot}], vUv, 0.0); else`).join('\n')}
  colour = vec4(0.0);
  colour *= vLook.x;
}`;

export interface QuadShader {
  shader: Shader;
  geometry: Geometry;
  quads: Buffer;
  /** From world pixels to clip space: an offset, then a scale. */
  view: Float32Array;
}

export function createQuadShader(): QuadShader {
  const view = new Float32Array(4);
  const quads = new Buffer({
    data: new Float32Array(FLOATS_PER_QUAD),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
    shrinkToFit: false,
  });
  const geometry = new Geometry({
    attributes: { aCorner: { buffer: new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]), format: 'float32x2' } },
    topology: 'triangle-strip',
  });
  ATTRIBUTES.forEach((name, index) =>
    geometry.addAttribute(name, {
      buffer: quads,
      format: 'float32x4',
      stride: 4 * FLOATS_PER_QUAD,
      offset: 16 * index,
      instance: true,
    }),
  );
  const uniforms = new UniformGroup({
    uView: { value: view, type: 'vec4<f32>' },
    uTextures: { value: new Int32Array(SLOTS), type: 'i32', size: MOST_TEXTURES },
  });
  const glProgram = GlProgram.from({
    vertex: VERTEX,
    fragment: FRAGMENT,
    preferredFragmentPrecision: 'highp',
  });
  return { shader: new Shader({ glProgram, resources: { uniforms } }), geometry, quads, view };
}
