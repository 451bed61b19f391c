// Runs `wrangler deploy` on the built site.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD_DIR, layoutOf } from '#cli/build-layout.ts';
import { withAbsolutePreview } from './link-preview.ts';
import { exitCodeOf, startWrangler } from './wrangler.ts';

/** Returns the exit code. */
export const upload = (args: string[], variables?: NodeJS.ProcessEnv): Promise<number> =>
  exitCodeOf(startWrangler(['deploy', ...args], 'inherit', variables));

/** The first custom domain, or else the workers.dev address. A dry run has neither. */
function addressIn(report: string): string | undefined {
  const lines = report.split('\n').filter(Boolean);
  const targets = lines.flatMap((line) => (JSON.parse(line) as { targets?: string[] }).targets ?? []);
  const domain = targets.find((target) => target.includes(' (custom domain'))?.split(' ')[0];
  return domain ? `https://${domain}` : targets.find((target) => target.startsWith('https://'));
}

/** The page needs its address for a link's picture, but only a deploy tells it. So a new address takes a second one. */
export async function uploadWithOwnAddress(args: string[], root = '.'): Promise<number> {
  const page = join(root, layoutOf(BUILD_DIR).site, 'index.html');
  const folder = join(root, '.wrangler');
  const [addressFile, reportFile] = [join(folder, 'site-url'), join(folder, 'last-deploy.jsonl')];
  const built = readFileSync(page, 'utf8');
  const known = existsSync(addressFile) ? readFileSync(addressFile, 'utf8') : undefined;
  mkdirSync(folder, { recursive: true });
  writeFileSync(reportFile, '');

  writeFileSync(page, withAbsolutePreview(built, known));
  const exitCode = await upload(args, { WRANGLER_OUTPUT_FILE_PATH: reportFile });
  const address = addressIn(readFileSync(reportFile, 'utf8'));
  if (exitCode === 0 && address && address !== known) {
    console.log(`Deploying again, so that links to ${address} show a picture.`);
    writeFileSync(addressFile, address);
    writeFileSync(page, withAbsolutePreview(built, address));
    if ((await upload(args)) !== 0)
      console.error('The game is live, but links show no picture until the next deploy.');
  }
  // The same build may be served at home.
  writeFileSync(page, built);
  return exitCode;
}
