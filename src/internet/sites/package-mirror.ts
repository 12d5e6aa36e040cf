import type { Site } from './site.js';

/** The apt source of the image. It offers no package, so that an update works and an install says why it cannot. */
export const packageMirror: Site = ({ host, url }) => {
  if (host !== 'packages.lan') return undefined;
  return { status: url.endsWith('/Packages') ? 200 : 404, type: 'text/plain', body: '' };
};
