// Damages well-formed JSON a little, so that what comes out gets past the first check and reaches the later ones.
import * as fc from 'fast-check';

/** Multiplies the runs of every fuzzing test. */
export const FUZZ_EFFORT = Number(process.env.FUZZ_EFFORT ?? 1);

type Holder = Record<string, unknown>;

const ODD_WORDS = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'toString',
  'length',
  '0',
  '{{x}}',
  '$t(x)',
  '\u0000',
  '\ud800',
];
const ODD_NUMBERS = [0, -1, 0.5, 999, 2 ** 31, 2 ** 31 + 1, 2 ** 53, 1e308, -1e308, 5e-324];
const ODD_TEXT = ['"', '{', '}', '[', ',', '\\', '-', 'e999', '\uFEFF', '['.repeat(20_000)];

function slotsOf(holder: Holder): [Holder, string][] {
  return Object.entries(holder).flatMap(([key, value]): [Holder, string][] => [
    [holder, key],
    ...(typeof value === 'object' && value !== null ? slotsOf(value as Holder) : []),
  ]);
}

/** Unlike an assignment, this makes `__proto__` an ordinary key. */
const put = (holder: Holder, key: string, value: unknown): unknown =>
  Object.defineProperty(holder, key, { value: structuredClone(value), enumerable: true, configurable: true });

function editOf(words: readonly string[]): fc.Arbitrary<(holder: Holder, key: string) => unknown> {
  const word = fc.constantFrom(...ODD_WORDS, ...words, 'x'.repeat(5000));
  const number = fc.oneof(fc.constantFrom(...ODD_NUMBERS), fc.nat(20));
  return fc.oneof(
    {
      weight: 4,
      arbitrary: fc.tuple(word, number).map(([text, figure]) => (holder: Holder, key: string) => {
        const sameKind: Holder = { string: text, number: figure, boolean: !holder[key] };
        return put(holder, key, sameKind[typeof holder[key]] ?? null);
      }),
    },
    fc
      .oneof(word, number, fc.jsonValue({ maxDepth: 2 }))
      .map((value) => (holder: Holder, key: string) => put(holder, key, value)),
    fc.constant((holder: Holder, key: string) => Reflect.deleteProperty(holder, key)),
    word.map((name) => (holder: Holder, key: string) => {
      if (Array.isArray(holder)) return holder.push(structuredClone(holder[Number(key)]));
      put(holder, name, holder[key]);
      return Reflect.deleteProperty(holder, key);
    }),
  );
}

/** The value as JSON text, after up to three edits. `words` are ones that mean something to the reader. */
export function mutantsOf(value: object, words: readonly string[] = []): fc.Arbitrary<string> {
  const edited = fc
    .array(fc.tuple(fc.noBias(fc.nat()), editOf(words)), { minLength: 1, maxLength: 3 })
    .map((edits) => {
      const copy = structuredClone(value) as Holder;
      for (const [place, edit] of edits) {
        const slots = slotsOf(copy);
        const slot = slots[place % slots.length];
        if (slot) edit(...slot);
      }
      return JSON.stringify(copy);
    });
  const text = JSON.stringify(value);
  const spliced = fc
    .tuple(fc.nat(text.length), fc.constantFrom(0, 1, 5, text.length), fc.constantFrom('', ...ODD_TEXT))
    .map(([at, cut, inserted]) => text.slice(0, at) + inserted + text.slice(at + cut));
  return fc.oneof({ weight: 6, arbitrary: edited }, spliced);
}
