// Lays a result out as a picture: the coast with the outcome over it, the key figures, and a row for each player.
import { portraitUrl } from '#web/lib/art/index.ts';
import { sceneryUrl } from '#web/lib/art/scenery.ts';
import { Brush, loadFonts, loadImage, type Rect } from './brush.ts';
import type { Captions, Figure, Teammate } from './captions.ts';

const WIDTH = 1200;
/** Pixels for each unit of the layout. */
const DENSITY = 1.5;
const MARGIN = 36;
const INNER = WIDTH - 2 * MARGIN;
const GAP = 12;
const RADIUS = 12;
const COAST: Rect = { x: 0, y: 0, width: WIDTH, height: 675 };
const FIGURES = { y: 420, height: 104 };
const TEAM_Y = FIGURES.y + FIGURES.height + GAP;
const ROW = { height: 140, words: 320, padding: 18 };
const LEADER = { y: 220, size: 124, column: 220 };

const rowY = (index: number): number => TEAM_Y + index * (ROW.height + GAP);

async function drawCoast(brush: Brush, isVictory: boolean, height: number): Promise<void> {
  const url = sceneryUrl();
  brush.cover(await loadImage(url).finally(() => URL.revokeObjectURL(url)), COAST);
  brush.fill(COAST, 'night-900', isVictory ? 0.15 : 0.5);
  brush.fade({ ...COAST, y: FIGURES.y - 80, height: COAST.height - FIGURES.y + 80 }, 'night-800');
  brush.fill({ ...COAST, y: COAST.height - 1, height }, 'night-800', 1);
}

function drawHeading(brush: Brush, { game, isVictory, outcome, line, rules }: Captions): void {
  const right = WIDTH - MARGIN;
  const lettering = { width: 760, align: 'right' } as const;
  brush.write(game, MARGIN, 68, { size: 44, colour: 'paper', width: 300, face: 'display' });
  const colour = isVictory ? 'lamp' : 'text';
  brush.write(outcome, right, 118, { ...lettering, size: 112, colour, face: 'display' });
  brush.write(line, right, 162, { ...lettering, size: 24, colour: 'text' });
  brush.write(rules, right, 198, { ...lettering, size: 28, colour: 'lamp', face: 'bold' });
}

async function drawLeaders(brush: Brush, leaders: Captions['leaders']): Promise<void> {
  const { y, size, column } = LEADER;
  for (const [index, { id, name, fate, defeated }] of leaders.entries()) {
    const middle = WIDTH - MARGIN - (leaders.length - index - 0.5) * column;
    const medal = { x: middle - size / 2, y, width: size, height: size };
    brush.fill(medal, 'night-600', 1, size / 2);
    brush.cover(await loadImage(portraitUrl(id, 'card')), medal, size / 2);
    brush.outline(medal, defeated ? 'elite' : 'night-400', 5, size / 2);
    const plate = { x: middle - (column - GAP) / 2, y: y + size + 6, width: column - GAP, height: 62 };
    brush.fill(plate, 'night-900', 0.7, RADIUS);
    const lettering = { width: plate.width - GAP, align: 'center' } as const;
    brush.write(name, middle, y + size + 32, { ...lettering, size: 26, colour: 'text', face: 'bold' });
    brush.write(fate, middle, y + size + 58, {
      ...lettering,
      size: 20,
      colour: defeated ? 'lamp' : 'text-soft',
    });
  }
}

function drawFigures(brush: Brush, figures: readonly Figure[]): void {
  const panel = { x: MARGIN, width: INNER, ...FIGURES };
  brush.fill(panel, 'night-900', 0.88, RADIUS);
  brush.outline(panel, 'brass-dark', 2, RADIUS);
  const column = INNER / figures.length;
  const lettering = { width: column - 2 * GAP, align: 'center' } as const;
  for (const [index, { label, value }] of figures.entries()) {
    const middle = MARGIN + (index + 0.5) * column;
    brush.write(label, middle, FIGURES.y + 34, { ...lettering, size: 21, colour: 'text-soft' });
    brush.write(value, middle, FIGURES.y + 82, { ...lettering, size: 44, colour: 'lamp', face: 'bold' });
  }
}

async function drawTeammate(brush: Brush, teammate: Teammate, y: number, mostPieces: number): Promise<void> {
  const { name, seat, isViewer, honour, figures, lineup } = teammate;
  const panel = { x: MARGIN, y, width: INNER, height: ROW.height };
  brush.fill(panel, 'night-900', 0.92, RADIUS);
  if (isViewer) brush.outline(panel, 'brass', 2, RADIUS);
  const left = MARGIN + ROW.padding;
  const width = ROW.words - GAP;
  brush.write(name, left, y + 52, { size: 38, colour: `seat-${seat + 1}`, width, face: 'bold' });
  brush.write(honour, left, y + 88, { size: 23, colour: 'text', width });
  brush.write(figures, left, y + 118, { size: 20, colour: 'text-soft', width });

  const height = ROW.height - 2 * ROW.padding;
  const step = Math.min(height, (INNER - ROW.words - 2 * ROW.padding) / mostPieces);
  for (const [index, { id, tier, golden }] of lineup.entries()) {
    const card = { x: left + ROW.words + index * step + 7, y: y + ROW.padding, width: step - 7, height };
    brush.fill(card, `tier-${tier}`, 0.6, 8);
    brush.cover(await loadImage(portraitUrl(id, 'card', golden)), card, 8);
    brush.outline(card, golden ? 'elite' : `tier-${tier}`, golden ? 5 : 1.5, 8);
  }
}

/** Rejects if the browser cannot draw or encode it. */
export async function drawPicture(captions: Captions): Promise<File> {
  const { team } = captions;
  const height = rowY(team.length) - GAP + MARGIN;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: WIDTH * DENSITY,
    height: height * DENSITY,
  });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser gave no canvas');
  context.scale(DENSITY, DENSITY);
  const brush = new Brush(context);

  await loadFonts(JSON.stringify(captions));
  await drawCoast(brush, captions.isVictory, height);
  drawHeading(brush, captions);
  await drawLeaders(brush, captions.leaders);
  drawFigures(brush, captions.figures);
  const mostPieces = Math.max(...team.map(({ lineup }) => lineup.length));
  for (const [index, teammate] of team.entries())
    await drawTeammate(brush, teammate, rowY(index), mostPieces);

  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!png) throw new Error('The browser could not encode the picture');
  return new File([png], 'redoubt-result.png', { type: png.type });
}
