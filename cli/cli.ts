// The `redoubt` command. A subcommand is a row here, and a module that exports `main`.
import manifest from '../package.json' with { type: 'json' };
import { runCommand, UsageError, type Main } from './command.ts';

interface Subcommand {
  summary: string;
  load(): Promise<{ main: Main }>;
}

const SUBCOMMANDS = new Map<string, Subcommand>([
  ['serve', { summary: 'Host the game on this machine', load: () => import('./serve.ts') }],
  ['sim', { summary: 'Play matches between bots, with no server', load: () => import('./sim.ts') }],
  ['verify', { summary: 'Play replays again, and check their results', load: () => import('./verify.ts') }],
]);

const USAGE = `${manifest.description}.

Usage: redoubt COMMAND [options]

${[...SUBCOMMANDS].map(([name, { summary }]) => `  ${name.padEnd(12)}${summary}`).join('\n')}

  --help      This text; after a command, its options
  --version`;

async function main([name, ...args]: string[]): Promise<void> {
  if (name === undefined || name === '--help' || name === '-h') return console.log(USAGE);
  if (name === '--version' || name === '-v') return console.log(manifest.version);
  const subcommand = SUBCOMMANDS.get(name);
  if (!subcommand) throw new UsageError(`There is no command "${name}". See --help.`);
  await runCommand(name, (await subcommand.load()).main, args);
}

// The launcher in bin/ has died.
process.on('disconnect', () => process.exit(1));
process.channel?.unref();

await runCommand('redoubt', main);
