import './app/zod-config.ts';
import './app/styles/base.css';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { watchErrors } from './features/settings/diagnostics.ts';
import { startLanguage } from './lib/state/language.ts';
import { takeTransferLink } from './lib/state/transfer-link.svelte.ts';

takeTransferLink();
addEventListener('hashchange', takeTransferLink);
watchErrors();
startLanguage().then(
  () => mount(App, { target: document.body }),
  () => document.getElementById('wordless')?.removeAttribute('hidden'),
);
