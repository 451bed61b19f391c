/** Picks a number for the form being built: the normal one, or the elite or merged one. */
export type ByForm = <T>(normal: T, upgraded: T) => T;

export const normalForm: ByForm = (normal) => normal;
export const upgradedForm: ByForm = (_, upgraded) => upgraded;

/** Moves each number of a form by `quarters` quarters of the gap between its normal and upgraded values. */
export function shiftedForm(form: ByForm, quarters: number): ByForm {
  return <T>(normal: T, upgraded: T): T => {
    if (typeof normal !== 'number' || typeof upgraded !== 'number') return form(normal, upgraded);
    const gap = upgraded - normal;
    // Whole numbers for a wide gap, else hundredths, so that a card reads well.
    const precision = Math.abs(gap) >= 4 ? 1 : 100;
    return (Math.round((form<number>(normal, upgraded) + (gap * quarters) / 4) * precision) / precision) as T;
  };
}
