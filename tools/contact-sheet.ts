// Draws every figure at board size, with its name, so that the cast can be judged side by side.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import { figureGroups } from '#data/figures/index.ts';
import type { Rig } from '#web/lib/art/rig-types.ts';
import { place, svgDocument } from '#web/lib/art/svg.ts';

interface Kit {
  rigOf(defId: string): Rig;
  figureMarkup(rig: Rig, elite: boolean): string;
}

interface Cell {
  markup: string;
  width: number;
  height: number;
}

const OUTPUT = 'test-results/contact-sheets';
const LOCALE = 'data/locales/en';
const SHEET_WIDTH = 1800;
/** As the board draws them, where a tile is 100 pixels wide. */
const FIGURE_SCALE = 0.86;
const LEAST_CELL_WIDTH = 112;
const LABEL_HEIGHT = 26;
const GROUND = '#9a8f8c';
const IN_GREY = '<filter id="grey"><feColorMatrix type="saturate" values="0"/></filter>';

function readNames(): Record<string, string | undefined> {
  const tables = readdirSync(LOCALE)
    .filter((file) => file.startsWith('names'))
    .flatMap((file) => {
      const { name }: { name: Record<string, object | undefined> } = JSON.parse(
        readFileSync(`${LOCALE}/${file}`, 'utf8'),
      );
      return [name.operator, name.summon, name.enemy];
    });
  return Object.assign({}, ...tables);
}

/** Its origin is the left end of the ground. */
function cellOf(kit: Kit, id: string, name: string): Cell {
  const rig = kit.rigOf(id);
  const size = FIGURE_SCALE * rig.scale;
  const { x, y, width, height } = rig.crops.full;
  const cellWidth = Math.max(LEAST_CELL_WIDTH, width * size);
  const label = name.replaceAll('&', '&amp;');
  return {
    markup:
      place(cellWidth / 2 - (x + width / 2) * size, 0, kit.figureMarkup(rig, false), `scale(${size})`) +
      `<text x="${cellWidth / 2}" y="18" text-anchor="middle">${label}</text>`,
    width: cellWidth,
    height: Math.min(height, -y) * size,
  };
}

function rowsOf(cells: Cell[]): Cell[][] {
  const rows: Cell[][] = [];
  let used = Infinity;
  for (const cell of cells) {
    if (used + cell.width > SHEET_WIDTH) {
      rows.push([]);
      used = 0;
    }
    rows.at(-1)?.push(cell);
    used += cell.width;
  }
  return rows;
}

function sheetOf(cells: Cell[], grey: boolean): string {
  let markup = '';
  let y = 0;
  for (const row of rowsOf(cells)) {
    let x = 0;
    y += Math.max(...row.map(({ height }) => height));
    for (const cell of row) {
      markup += place(x, y, cell.markup);
      x += cell.width;
    }
    y += LABEL_HEIGHT;
  }
  const ground = `<rect width="${SHEET_WIDTH}" height="${y}" fill="${GROUND}"/>`;
  const look = `font-family="sans-serif" font-size="12"${grey ? ' filter="url(#grey)"' : ''}`;
  return svgDocument(
    { x: 0, y: 0, width: SHEET_WIDTH, height: y },
    `${IN_GREY}<g ${look}>${ground}${markup}</g>`,
  );
}

// The kit imports its sheets as text, which needs Vite.
const { module: kit } = await runnerImport<Kit>('./web/lib/art/figure.ts');
const names = readNames();
mkdirSync(OUTPUT, { recursive: true });
for (const [group, figures] of Object.entries(figureGroups)) {
  const cells = Object.keys(figures).map((id) => cellOf(kit, id, names[id] ?? id));
  writeFileSync(`${OUTPUT}/${group}.svg`, sheetOf(cells, false));
  writeFileSync(`${OUTPUT}/${group}-grey.svg`, sheetOf(cells, true));
  console.log(`${OUTPUT}/${group}.svg: ${cells.length} figures`);
}
