import './app/zod-config.ts';
import './app/styles/base.css';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { watchErrors } from './features/settings/diagnostics.ts';
import { startLanguage } from './lib/state/language.ts';
import { takeTransferLink } from './lib/state/transfer-link.svelte.ts';
import { watchKeyboardUse } from './lib/ui/keyboard-use.svelte.ts';

const showLoadFailure = (): void => document.getElementById('wordless')?.removeAttribute('hidden');

function start(): void {
  if (location.pathname !== '/admin') mount(App, { target: document.body });
  else import('./features/admin/start.ts').then(({ startAdmin }) => startAdmin()).catch(showLoadFailure);
}

takeTransferLink();
addEventListener('hashchange', takeTransferLink);
watchErrors();
watchKeyboardUse();
// In a browser that is too old, the styles show a notice in place of the game.
if (!document.getElementById('outdated')?.offsetHeight) startLanguage().then(start, showLoadFailure);
