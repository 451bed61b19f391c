import { readParts, type Part } from './sheet.ts';

const sheets = import.meta.glob<string>(['./parts/{keepers,creatures}/*.svg', './parts/marks.svg'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const figurePart = readParts(...Object.values(sheets));

export const layerOf = (part: Part | undefined, layer = 'front'): string =>
  part?.layers.get(layer)?.markup ?? '';
