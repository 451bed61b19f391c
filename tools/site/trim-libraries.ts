// Leaves out parts of libraries that the site never calls, but that the bundler cannot tell are unused.
import { basename } from 'node:path';
import type { Plugin } from 'vite';

/** Pixi registers these by itself. The board draws only its own quads from canvases, with no mask. */
const UNUSED_IN_PIXI = [
  'environment-browser/browserExt',
  'environment-webworker/webworkerExt',
  'rendering/batcher/gl/GlBatchAdaptor',
  'rendering/mask/alpha/AlphaMask',
  'rendering/mask/alpha/AlphaMaskPipe',
  'rendering/mask/stencil/CanvasStencilMaskPipe',
  'rendering/mask/stencil/StencilMask',
  'rendering/mask/stencil/StencilMaskPipe',
  'rendering/renderers/gpu/GpuUboSystem',
  'rendering/renderers/shared/extract/ExtractSystem',
  'rendering/renderers/shared/extract/GenerateTextureSystem',
  'rendering/renderers/shared/startup/HelloSystem',
  'rendering/renderers/shared/texture/sources/VideoSource',
  'scene/graphics/canvas/CanvasGraphicsAdaptor',
  'scene/graphics/gl/GlGraphicsAdaptor',
  'scene/mesh/gl/GlMeshAdaptor',
  'scene/particle-container/shared/ParticleBuffer',
  'scene/sprite/SpritePipe',
  'spritesheet/init',
];

/** The renderer calls its batcher at every frame, though there is no sprite to batch. */
const IDLE_BATCHER = `export class BatcherPipe {
  static extension = { type: ['webgl-pipes'], name: 'batch' };
  buildStart() {} break() {} buildEnd() {} upload() {} destroyInstructionSet() {} destroy() {}
}`;

/** An extension of no type is registered nowhere. */
function blankExtension(id: string): string | null {
  if (!UNUSED_IN_PIXI.some((path) => id.endsWith(`/pixi.js/lib/${path}.mjs`))) return null;
  return `export class ${basename(id, '.mjs')} { static extension = { type: [] }; }`;
}

/** Every schema of zod carries the code that would write it as JSON Schema. */
function withoutJsonSchema(code: string): string {
  return code.replace(/^ *inst\._zod\.processJSONSchema = .*;$/gm, '').replace(
    /^import .* from "\.\.\/core\/to-json-schema\.js";$/m,
    `const createToJSONSchemaMethod = () => () => { throw new Error('The site has no JSON Schema'); };
       const createStandardJSONSchemaMethod = createToJSONSchemaMethod;`,
  );
}

/** Methods that every schema or string of zod has. Each brings a schema of its own. */
export const UNUSED_IN_ZOD =
  `and email url jwt emoji guid uuid uuidv4 uuidv6 uuidv7 nanoid cuid cuid2 ulid base64
  base64url xid ksuid ipv4 ipv6 cidrv4 cidrv6 e164 datetime date time duration`.split(/\s+/);

const withoutUnusedMethods = (code: string): string =>
  code.replace(new RegExp(`^    (${UNUSED_IN_ZOD.join('|')})\\(.*?^    },$`, 'gms'), '');

/** The content security policy forbids the parsers that zod would generate. */
const withoutJit = (code: string): string => code.replace('core.$ZodObjectJIT.', 'core.$ZodObject.');

export function trimLibraries(): Plugin {
  return {
    name: 'trim-libraries',
    apply: 'build',
    enforce: 'pre',
    load: (id) =>
      id.endsWith('/pixi.js/lib/rendering/batcher/shared/BatcherPipe.mjs')
        ? IDLE_BATCHER
        : blankExtension(id),
    transform: {
      filter: { id: /\/zod\/v4\/classic\/schemas\.js$/ },
      handler: (code) => ({ code: withoutJit(withoutUnusedMethods(withoutJsonSchema(code))), map: null }),
    },
  };
}
