/** Every icon is one filled path in a square of this size. */
export const ICON_SIZE = 512;
