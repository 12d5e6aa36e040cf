/** The addresses under which a web server could give out a computer's files. A wrong guess costs only a request. */
import type { Blobs } from '../../core/blobs.js';
import type { Manifest } from '../../core/manifest.js';
import { isLink, isSystemFile, resolve } from '../../observe/file-system.js';
import { groupBy, unique } from '../../util/collections.js';

/** Programs' own files. A repository that is served is found out by its HEAD and its config. */
const NOT_ASKED =
  /^\/(run|usr\/(?!local|share\/nginx))|\/(node_modules|(site|dist)-packages|__pycache__)\/|\/\.git\/(?!HEAD$|config$)/;
const NGINX_ALIAS = /location\s+(?:=\s*|\^~\s*)?(\/[^\s{]*)\s*\{[^{}]*?\balias\s+"?([^\s;"$]+)/g;
const NGINX_LOCATION = /\blocation\s[^{};]*\{[^{}]*/g;
const NGINX_REWRITE = /\brewrite\s[^;]*/g;
/** In a pattern or a value with variables, the part that is spelled out. */
const NGINX_PATH = /(?<=[\s^"=])\/[\w./-]*/g;
const SCRIPT = /\.([cm]?js|ts|py|rb|php)$/;
const QUOTED_PATH = /(?<=["'`])[\w./-]+(?=["'`:<*{$])/g;
/** Anything larger or longer is a bundle that a tool wrote. */
const [MAX_SCRIPT_BYTES, MAX_LINE_LENGTH] = [256 * 1024, 300];

/** An address that nginx's settings or a script spell out, with the paths that follow it in the same statement. */
export interface Route {
  address: string;
  targets: string[];
}

export function isAskable(path: string): boolean {
  return !NOT_ASKED.test(path);
}

export function askableFiles(files: Manifest): string[] {
  return files
    .own()
    .flatMap(([path, { hash, size }]) =>
      hash && size > 0 && isAskable(path) && !isSystemFile(files, path) ? path : [],
    );
}

export function routesOf(files: Manifest, blobs: Blobs): Route[] {
  const ofNginx = nginxSettings(files, blobs)
    .flatMap((text) => [NGINX_LOCATION, NGINX_REWRITE].flatMap((pattern) => text.match(pattern) ?? []))
    .map((statement) => statement.match(NGINX_PATH));
  const ofScripts = askableFiles(files)
    .filter((path) => SCRIPT.test(path) && (files.get(path)?.size ?? 0) <= MAX_SCRIPT_BYTES)
    .flatMap((path) => textOf(files.get(path)?.hash, blobs).split('\n'))
    .map((line) => (line.length > MAX_LINE_LENGTH ? null : line.match(QUOTED_PATH)));
  return [...ofNginx, ...ofScripts].flatMap((paths) => {
    const [address, ...targets] = paths?.slice(paths.findIndex((path) => path.startsWith('/'))) ?? [];
    return address?.startsWith('/') ? { address, targets } : [];
  });
}

/**
 * Any folder may be a site's root, so a file may have each ending of its path, also through links and nginx's aliases.
 * A route may stand for any folder that it names.
 */
export function addressesOf(only: string[], files: Manifest, blobs: Blobs, routes: Route[]): Map<string, string[]> {
  const links = files.select(isLink).map(([path]) => [path, resolve(files, path)] as const);
  const aliases = nginxSettings(files, blobs)
    .flatMap((text) => [...text.matchAll(NGINX_ALIAS)])
    .flatMap(([, address = '', folder = '']) => {
      const plain = [address.replace(/\/$/, ''), resolve(files, folder)] as const;
      // nginx joins the rest of an address to the alias as it is, so `/files../x` can lead to the folder above.
      const leadsUp = !address.endsWith('/') && folder.endsWith('/');
      return leadsUp ? [plain, [`${address}..`, resolve(files, `${folder}..`)] as const] : [plain];
    });
  const ways = [...links, ...aliases].flatMap(([from, to]) =>
    to === undefined ? [] : { from, to: to.replace(/\/$/, '') },
  );
  const prefixes = prefixesByFolder(routes);
  const addresses = new Map<string, Set<string>>();
  for (const path of only) {
    const others = ways.flatMap(({ from, to }) =>
      `${path}/`.startsWith(`${to}/`) ? from + path.slice(to.length) : [],
    );
    for (const name of [path, ...others])
      for (const { index, 1: folder = '' } of name.matchAll(/(?<=([^/]*))\//g))
        for (const address of ['', ...(prefixes.get(folder) ?? [])].map((prefix) => prefix + name.slice(index)))
          addresses.set(address, (addresses.get(address) ?? new Set<string>()).add(path));
  }
  return new Map([...addresses].map(([address, paths]) => [address, [...paths]]));
}

/** By the last name in each of a route's targets. */
function prefixesByFolder(routes: Route[]): Map<string, string[]> {
  const pairs = routes.flatMap(({ address, targets }) =>
    targets.flatMap((target) => {
      const folder = target.split('/').findLast(Boolean);
      return folder ? { folder, prefix: address.replace(/\/$/, '') } : [];
    }),
  );
  const groups = [...groupBy(pairs, ({ folder }) => folder)];
  return new Map(groups.map(([folder, some]) => [folder, unique(some.map(({ prefix }) => prefix))]));
}

function nginxSettings(files: Manifest, blobs: Blobs): string[] {
  return files.below('/etc/nginx').map(([, { hash }]) => textOf(hash, blobs));
}

function textOf(hash: string | undefined, blobs: Blobs): string {
  return String((hash && blobs.get(hash)) ?? '');
}
