import type { Plugin } from 'vite';
import { frozenRulesPath } from '#protocol/constants.ts';
import { listReleases, readPart } from '#cli/releases.ts';

/** Puts each release's rules module on the site, unpacked and otherwise untouched. */
export function frozenRules(): Plugin {
  return {
    name: 'frozen-rules',
    generateBundle() {
      for (const release of listReleases()) {
        const fileName = frozenRulesPath(release.rules).slice(1);
        this.emitFile({ type: 'asset', fileName, source: readPart(release, 'module') });
      }
    },
    configureServer({ middlewares }) {
      for (const release of listReleases()) {
        middlewares.use(frozenRulesPath(release.rules), (_request, response) => {
          response.setHeader('Content-Type', 'text/javascript').end(readPart(release, 'module'));
        });
      }
    },
  };
}
