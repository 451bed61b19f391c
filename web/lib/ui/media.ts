import { MediaQuery } from 'svelte/reactivity';
import { BREAKPOINTS } from './breakpoints.ts';

export const phone = new MediaQuery(BREAKPOINTS.phone);
export const uprightPhone = new MediaQuery(`(orientation: portrait) and ${BREAKPOINTS['below-s']}`);
