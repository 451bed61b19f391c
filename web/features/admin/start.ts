import { mount } from 'svelte';
import { addPart } from '#web/lib/text/translator.ts';
import Admin from './Admin.svelte';

export async function startAdmin(): Promise<void> {
  await addPart('admin');
  mount(Admin, { target: document.body });
}
