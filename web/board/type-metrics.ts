/** A digit is baked at this size. The advances are at the same size. */
export const DIGIT_SIZE = 30;
export const DIGIT_ADVANCE = 15.5;
/** The shape or icon before a number. */
export const SIGN_ADVANCE = 22;

/** The width of some digits and their sign, at a type size. */
export const widthOf = (digits: string, signed: boolean, size: number): number =>
  ((digits.length * DIGIT_ADVANCE + (signed ? SIGN_ADVANCE : 0)) * size) / DIGIT_SIZE;
