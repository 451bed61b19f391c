// Which modules share a file. Left alone, the bundler makes hundreds that are too small to compress well.
import type { Rolldown } from 'vite';

type Graph = Rolldown.ChunkingContext;

const MATCH = /web\/features\/match\/Match\.svelte$/;
const RULES_TEXT = /web\/lib\/text\/wording\.ts$/;
const FIGURES = /web\/lib\/art\/figure\.ts$/;
/** The room screen shows the house rules before the match's art has arrived. */
const BEFORE_ART = /web\/(features\/house|lib\/text)\//;
/** It opens only over a match. */
const FIELD_MAP = /\/FieldMap\.svelte$/;

/** A module and all that `edge` leads to from it. Both edges are static imports. */
function reach(graph: Graph, id: string, edge: 'importers' | 'importedIds'): string[] {
  const seen = new Set([id]);
  for (const each of seen) for (const next of graph.getModuleInfo(each)?.[edge] ?? []) seen.add(next);
  return [...seen];
}

const needs = (graph: Graph, id: string, goal: RegExp): boolean =>
  reach(graph, id, 'importedIds').some((each) => goal.test(each));

const isInMatch = (graph: Graph, id: string): boolean =>
  reach(graph, id, 'importers').some((each) => MATCH.test(each));

const isCard = (graph: Graph, id: string): boolean =>
  id.includes('/web/') && !BEFORE_ART.test(id) && isInMatch(graph, id) && needs(graph, id, RULES_TEXT);

const loadsCards = (graph: Graph, screen: string): boolean =>
  FIELD_MAP.test(screen) || reach(graph, screen, 'importedIds').some((id) => isCard(graph, id));

/** What a match shares with other screens. A module joins a large file if all its screens load that anyway. */
function sharedChunk(moduleId: string, graph: Graph): string | null {
  // A component's styles go where it goes.
  const id = moduleId.replace(/\?svelte.*/, '');
  if (!isInMatch(graph, id)) return null;
  const screens = reach(graph, id, 'importers').filter(
    (each) => graph.getModuleInfo(each)?.dynamicImporters.length,
  );
  if (isCard(graph, id) || screens.every((screen) => loadsCards(graph, screen))) return 'cards';
  if (screens.every((screen) => needs(graph, screen, FIGURES))) return 'figures';
  // Apart, so that a small dialog loads no rules.
  return /web\/lib\/(ui|charts)\//.test(id) ? 'controls' : null;
}

export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  // A build is known by the name of its page's script, so there must be only one.
  { name: 'title', tags: ['$initial'] },
  // Apart from the rules, the content's icons stay cached when a number changes.
  { name: 'icons', test: /icons\/content$/, includeDependenciesRecursively: false },
  {
    name: sharedChunk,
    debugName: 'shared with a match',
    test: /web[\\/]|virtual:sheets|data[\\/]figures/,
    minShareCount: 2,
    includeDependenciesRecursively: false,
  },
];
