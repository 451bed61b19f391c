// Finds what a style sheet uses that a supported browser lacks.
import { AtRule, parse, Rule, type Declaration, type Node } from 'postcss';
import { lackedBy, lackedNames, mdn, partOf, partsOf, type Use } from './support.ts';

type Lack = Omit<Use, 'place'>;

const { properties, selectors, types, 'at-rules': atRules } = mdn.css;
const FUNCTIONS = lackedNames(partsOf(types).flatMap((type) => [type, ...partsOf(type[1])]));

const namesIn = (text: string, pattern: RegExp): string[] =>
  [...text.replace(/"[^"]*"|url\([^)]*\)/g, '').matchAll(pattern)].map(([, name = '']) => name);

export const selectorLacks = (selector: string): Lack[] =>
  namesIn(selector, /:([a-z][a-z-]*)/g).map((name) => ({
    feature: `:${name}`,
    lackedBy: lackedBy(partOf(selectors, name)),
  }));

function declarationLacks({ prop, value, parent }: Declaration): Lack[] {
  // In @font-face and the like, a name means something else.
  const known = parent instanceof AtRule ? partOf(atRules, parent.name) : properties;
  const property = partOf(known, prop);
  const prefixes = ['-webkit-', '-moz-'].filter((prefix) =>
    parent?.some((other) => other.type === 'decl' && other.prop === prefix + prop),
  );
  const lacked = lackedBy(property, prefixes);
  if (lacked.length > 0) return [{ feature: prop, lackedBy: lacked }];
  return [
    ...namesIn(value, /(?<![\w-])([a-z][a-z-]*)/g).map((word) => ({
      feature: `${prop}: ${word}`,
      lackedBy: lackedBy(partOf(property, word), prefixes),
    })),
    ...namesIn(value, /(?<![\w-])([a-z][a-z-]*)\(/g).map((name) => ({
      feature: `${name}(`,
      lackedBy: FUNCTIONS.get(name) ?? [],
    })),
    ...namesIn(value, /(?<![\w#])[\d.]+([a-z]+)/g).map((unit) => ({
      feature: unit,
      lackedBy: lackedBy(partOf(partOf(types, 'length'), unit)),
    })),
    ...namesIn(value, /\b(rgb|hsl|hwb|lab|lch|oklab|oklch|color)\(\s*from\b/g).map((name) => ({
      feature: `${name}(from`,
      lackedBy: lackedBy(partOf(partOf(partOf(types, 'color'), name), 'relative_syntax')),
    })),
  ];
}

function atRuleLacks({ name, params }: AtRule): Lack[] {
  const rule = partOf(atRules, name);
  const queries = namesIn(params, /\(\s*([a-z-]+)/g).map((query) => ({
    feature: `@${name} (${query})`,
    lackedBy: lackedBy(partOf(rule, query)),
  }));
  return [{ feature: `@${name}`, lackedBy: lackedBy(rule) }, ...queries];
}

const ancestorsOf = ({ parent }: Node): Node[] => (parent ? [parent, ...ancestorsOf(parent)] : []);

/** A feature may be used under an `@supports` that names it. */
export function styleFaults(css: string): Use[] {
  const uses: Use[] = [];
  parse(css).walk((node) => {
    const around = ancestorsOf(node);
    const lacks: Lack[] = [];
    if (node.type === 'decl') lacks.push(...declarationLacks(node));
    if (node.type === 'atrule') lacks.push(...atRuleLacks(node));
    if (node.type === 'rule') lacks.push(...selectorLacks(node.selector));
    if (node.type === 'rule' && around.some((outer) => outer instanceof Rule))
      lacks.push({ feature: 'nesting', lackedBy: lackedBy(partOf(selectors, 'nesting')) });

    const conditions = around.flatMap((outer) =>
      outer instanceof AtRule && outer.name === 'supports' ? [outer.params] : [],
    );
    const place = [node, ...around].find((each) => each instanceof Rule)?.selector ?? 'a style sheet';
    for (const lack of lacks) {
      const isAskedFor = conditions.some((condition) =>
        condition.includes(lack.feature.split(': ')[0] ?? ''),
      );
      if (lack.lackedBy.length > 0 && !isAskedFor) uses.push({ ...lack, place });
    }
  });
  return uses;
}
