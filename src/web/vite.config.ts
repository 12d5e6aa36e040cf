import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content policy allows no data: address.
    assetsInlineLimit: 0,
    license: { fileName: 'licences.md' },
  },
});
