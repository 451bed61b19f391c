import './zod-config.ts';
import './styles/base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { watchErrors } from './settings/diagnostics.ts';
import { startLanguage } from './state/language.ts';

watchErrors();
startLanguage().then(
  () => mount(App, { target: document.body }),
  () => document.getElementById('wordless')?.removeAttribute('hidden'),
);
