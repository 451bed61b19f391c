// Paths for `Icon`.
export const UNDO_GLYPHS = {
  undo: 'M216 56L40 200l176 144v-96h64a80 80 0 0 1 0 160h-56v72h56a164 164 0 0 0 0-328h-64z',
  redo: 'M296 56l176 144-176 144v-96h-64a80 80 0 0 0 0 160h56v72h-56a164 164 0 0 1 0-328h64z',
};
