// Finds what a bundled script uses that a supported browser lacks. A bundle has no types, so it goes by names.
import type { Identifier } from '@mdn/browser-compat-data';
import { Linter, type Rule, type SourceCode } from 'eslint';
import { selectorLacks } from './styles.ts';
import { lackedBy, lackedNames, mdn, partOf, partsOf, type SiteFile, type Use } from './support.ts';

type Node = Parameters<SourceCode['getScope']>[0];
type Report = (node: Node, feature: string, lacked: string[] | undefined) => void;

/** The latest edition whose syntax all the browsers have. It leaves out a pattern's `v` flag. */
const EDITION = 2023;
/** What a variable or a property of this name is taken to be. */
const KINDS: Record<string, string> = {
  navigator: 'Navigator',
  document: 'Document',
  performance: 'Performance',
  crypto: 'Crypto',
  pen: 'CanvasRenderingContext2D',
  context: 'CanvasRenderingContext2D',
};
const GLOBAL_OBJECTS = ['window', 'self', 'globalThis'];

const { api } = mdn;
const { builtins } = mdn.javascript;
const globalOf = (name: string): Identifier | undefined =>
  partOf(builtins, name) ?? partOf(api, name) ?? partOf(api.Window, name);

/** The members of an interface that is itself lacked need no report, since its name or its maker gets one. */
const members = [...partsOf(api), ...partsOf(builtins), ...partsOf(builtins?.Intl)]
  .filter(([, owner]) => lackedBy(owner).length === 0)
  .flatMap(([, owner]) => partsOf(owner));
const MEMBERS = lackedNames(members);
const elements = partsOf(mdn.html.elements);
const ATTRIBUTES = lackedNames([
  ...elements.flatMap(([, element]) => partsOf(element)),
  ...partsOf(mdn.html.global_attributes),
]);

function nameOf(node: Node): string {
  if (node.type === 'MemberExpression') return node.computed ? '' : nameOf(node.property);
  return node.type === 'Identifier' || node.type === 'PrivateIdentifier' ? node.name : '';
}

/** Svelte keeps a component's markup in a template literal. */
function checkMarkup(node: Node, text: string, report: Report): void {
  if (!text.trimStart().startsWith('<')) return;
  for (const [, tag = '', attributes = ''] of text.replace(/"[^"]*"/g, '').matchAll(/<([a-z]+)([^>]*)/g)) {
    report(node, `<${tag}>`, lackedBy(partOf(mdn.html.elements, tag)));
    for (const [name] of attributes.matchAll(/[a-z-]+/g)) report(node, `${name}=`, ATTRIBUTES.get(name));
  }
}

function listeners(source: SourceCode, report: Report, ownNames: Set<string>): Rule.RuleListener {
  const { through = [], variables = [] } = source.scopeManager.globalScope ?? {};
  const undeclared = [...through, ...variables.flatMap(({ references }) => references)];
  const globals = new Set<unknown>(undeclared.map(({ identifier }) => identifier));
  return {
    Identifier(node) {
      if (globals.has(node)) report(node, node.name, lackedBy(globalOf(node.name)));
    },
    MemberExpression(node) {
      const [owner, name] = [nameOf(node.object), nameOf(node)];
      const ofKind = Object.hasOwn(KINDS, owner) ? partOf(partOf(api, KINDS[owner] ?? ''), name) : undefined;
      if (node.property.type === 'PrivateIdentifier') return;
      if (ofKind) report(node, `${owner}.${name}`, lackedBy(ofKind));
      else if (!globals.has(node.object)) report(node, `.${name}`, MEMBERS.get(name));
      else if (GLOBAL_OBJECTS.includes(owner)) report(node, name, lackedBy(globalOf(name)));
      else {
        const member = partOf(globalOf(owner), `${name}_static`) ?? partOf(globalOf(owner), name);
        if (member) report(node, `${owner}.${name}`, lackedBy(member));
        else report(node, `.${name}`, MEMBERS.get(name));
      }
    },
    'ObjectExpression > Property, PropertyDefinition, MethodDefinition'({ key }: { key: Node }) {
      ownNames.add(nameOf(key));
    },
    'AssignmentExpression > MemberExpression.left[object.type="ThisExpression"]'(node: Node) {
      ownNames.add(nameOf(node));
    },
    CallExpression(node) {
      const callee = nameOf(node.callee).replace(/\$\d+$/, '');
      for (const argument of node.arguments) {
        if (argument.type !== 'Literal' || typeof argument.value !== 'string') continue;
        const text = argument.value;
        if (['addEventListener', 'on', 'event'].includes(callee))
          report(node, `${text} event`, MEMBERS.get(`${text}_event`));
        if (['querySelector', 'querySelectorAll', 'matches', 'closest'].includes(callee))
          for (const lack of selectorLacks(text)) report(node, lack.feature, lack.lackedBy);
      }
    },
    TemplateElement: (node) => checkMarkup(node, node.value.raw, report),
  };
}

/** The bundler heads each module with a comment that names it. Without one, the place is the `file`. */
function usesIn({ name: file, code }: SiteFile, ownNames: Set<string>): Use[] {
  const modules = [...code.matchAll(/^\s*\/\/ (\S+\/\S+)$/gm)];
  const uses: Use[] = [];
  const report: Report = ({ range: [at] = [0] }, feature, lacked = []) => {
    if (lacked.length === 0) return;
    const module = modules.findLast(({ index }) => index <= at)?.[1];
    uses.push({ feature, lackedBy: lacked, place: module ?? file });
  };
  const support: Rule.RuleModule = { create: ({ sourceCode }) => listeners(sourceCode, report, ownNames) };
  const syntaxErrors = new Linter().verify(
    code,
    {
      languageOptions: { ecmaVersion: EDITION },
      plugins: {
        site: { rules: { support } },
      },
      rules: { 'site/support': 'error' },
    },
    { allowInlineConfig: false },
  );
  const unparsed = syntaxErrors.map(({ message }) => ({
    feature: message,
    lackedBy: [`ES${EDITION}`],
    place: file,
  }));
  return [...unparsed, ...uses];
}

/** A member of an unknown object is taken to be the site's own if any script defines one of that name. */
export function scriptFaults(scripts: readonly SiteFile[]): Use[] {
  const ownNames = new Set<string>();
  return scripts
    .flatMap((script) => usesIn(script, ownNames))
    .filter(({ feature }) => !(feature.startsWith('.') && ownNames.has(feature.slice(1))));
}
