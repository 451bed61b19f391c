// Sends the GPU only the part of an atlas page that has changed. A whole page is up to 16 MB.
import { ExtensionType, glUploadImageResource, type GlTexture } from 'pixi.js';
import { PAGE_UPLOADER, type PageSource } from '../bake/atlas.ts';

export const pageUploader = {
  extension: { type: ExtensionType.TextureUploaderWebGL, name: PAGE_UPLOADER },
  upload(source: PageSource, texture: GlTexture, gl: WebGL2RenderingContext, version: number): void {
    const { changed, resource, pixelWidth } = source;
    if (!changed || texture.width !== pixelWidth)
      return glUploadImageResource.upload(source, texture, gl, version);
    const { x, y, width, height } = changed;
    gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, x);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, y);
    gl.texSubImage2D(texture.target, 0, x, y, width, height, texture.format, texture.type, resource);
    gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, 0);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
  },
};
