import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Downloads } from './downloads.js';
import { hostNpmRegistry } from './host-settings.js';
import { BINARY, isSelected, type Registry, type Selection, type Served } from './registry.js';

const REQUEST = /^\/((@\w[\w.-]*)\/\w[\w.-]*|\w[\w.-]*)(?:\/-\/([^/]+))?$/;
const ABBREVIATED = 'application/vnd.npm.install-v1+json; q=1.0, application/json; q=0.8';

const documentSchema = z.object({
  'dist-tags': z.record(z.string(), z.string()).default({}),
  versions: z.record(z.string(), z.looseObject({ dist: z.looseObject({ tarball: z.string() }) })).default({}),
});
type Document = z.infer<typeof documentSchema>;

/** The npm registry's API: `/NAME`, with files under `/NAME/-/`. */
export class NpmRegistry implements Registry {
  private readonly addresses = new Map<string | undefined, Promise<string>>();
  private readonly documents = new Map<string, Document | undefined>();

  /** `origin` is the address under which a sandbox reaches it. */
  constructor(
    private readonly downloads: Downloads,
    private readonly origin: string,
    private readonly selection?: Selection,
  ) {}

  async get(path: string): Promise<Served | undefined> {
    const [, name, scope, file] = REQUEST.exec(path) ?? [];
    if (name === undefined || !isSelected(this.selection, name)) return undefined;
    if (!this.documents.has(name)) this.documents.set(name, await this.documentOf(name, scope));
    const document = this.documents.get(name);
    if (!document) return undefined;
    const versions = Object.entries(document.versions);
    const fileOf = (version: string): string => `${name.replace(/.*\//, '')}-${version}.tgz`;
    if (file === undefined) {
      const moved = versions.map(([version, release]) => {
        const tarball = `${this.origin}/${name}/-/${fileOf(version)}`;
        return [version, { ...release, dist: { ...release.dist, tarball } }];
      });
      const text = JSON.stringify({ name, ...document, versions: Object.fromEntries(moved) });
      return { type: 'application/json', text };
    }
    const url = versions.find(([version]) => fileOf(version) === file)?.[1].dist.tarball;
    const saved = url === undefined ? undefined : await this.downloads.kept({ url });
    return saved === undefined ? undefined : { type: BINARY, file: saved };
  }

  private async documentOf(name: string, scope: string | undefined): Promise<Document | undefined> {
    const address = this.addresses.get(scope) ?? hostNpmRegistry(scope);
    this.addresses.set(scope, address);
    const url = `${await address}${name.replace('/', '%2f')}`;
    const latest = this.selection?.get(name);
    const saved = await this.downloads.fresh({ url, accept: ABBREVIATED, edition: latest });
    if (saved === undefined) return undefined;
    const whole = documentSchema.parse(JSON.parse(readFileSync(saved, 'utf8')));
    if (latest === undefined) return whole;
    const shown = Object.entries(whole.versions).filter(([version]) => isSelected(this.selection, name, version));
    return { 'dist-tags': { latest }, versions: Object.fromEntries(shown) };
  }
}
