/** Picks a number for the form being built: the normal one, or the elite or merged one. */
export type ByForm = <T>(normal: T, upgraded: T) => T;

export const normalForm: ByForm = (normal) => normal;
export const upgradedForm: ByForm = (_, upgraded) => upgraded;
