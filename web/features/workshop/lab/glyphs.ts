// Paths for `Icon`.
import { UNDO_GLYPHS } from '#web/lib/icons/undo-glyphs.ts';

export const GLYPHS = {
  fold: 'M40 88h432v336H40zm40 40v256h232V128zm72 48 96 80-96 80z',
  unfold: 'M40 88h432v336H40zm40 40v256h312V128zm200 48v160l-96-80z',
  plus: 'M216 72h80v144h144v80H296v144h-80V296H72v-80h144z',
  undo: UNDO_GLYPHS.undo,
  turn: 'M256 64a192 192 0 1 0 181 256l-68-24a120 120 0 1 1-28-125l-61 61h184V48l-72 72A191 191 0 0 0 256 64z',
};
