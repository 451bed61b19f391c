// Which modules share a file. Left alone, the bundler makes hundreds that are too small to compress well.
import type { Rolldown } from 'vite';

const MATCH = /web\/features\/match\/Match\.svelte$/;
const RULES_TEXT = /web\/lib\/text\/wording\.ts$/;

/** Whether following `edge` from a module leads to one that matches `goal`. Both edges are static imports. */
function leadsTo(
  graph: Rolldown.ChunkingContext,
  id: string,
  edge: 'importers' | 'importedIds',
  goal: RegExp,
): boolean {
  const seen = new Set([id]);
  for (const each of seen) {
    if (goal.test(each)) return true;
    for (const next of graph.getModuleInfo(each)?.[edge] ?? []) seen.add(next);
  }
  return false;
}

/** What a match shares with other screens. Plain controls are apart, so a small dialog loads no rules. */
function sharedChunk(moduleId: string, graph: Rolldown.ChunkingContext): string | null {
  // A component's styles go where it goes.
  const id = moduleId.replace(/\?svelte.*/, '');
  if (!leadsTo(graph, id, 'importers', MATCH)) return null;
  if (leadsTo(graph, id, 'importedIds', RULES_TEXT)) return 'cards';
  return /web\/lib\/(ui|charts)\//.test(id) ? 'controls' : null;
}

export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  // A build is known by the name of its page's script, so there must be only one.
  { name: 'title', tags: ['$initial'] },
  // Apart from the rules, the content's icons stay cached when a number changes.
  { name: 'icons', test: /icons\/content$/ },
  {
    name: sharedChunk,
    debugName: 'shared with a match',
    // The room screen shows the house rules before the match's art has arrived.
    test: /web[\\/](?!features[\\/]house|lib[\\/]text)/,
    minShareCount: 2,
    includeDependenciesRecursively: false,
  },
];
