import type { Packages } from '../../core/image.js';
import { FILL_LISTS, FILL_MIRROR } from '../mirror-hooks.js';
import { BUILD_HOST } from './build-network.js';

/** Scripts for root in the sandbox that makes a layer. Nothing that they need for it stays. */
export const WORK = '/tmp/layer';

export const originOf = (registry: keyof Packages | 'files'): string => `http://${BUILD_HOST}/${registry}`;

/** Takes the sources as `$SOURCES` and more of apt's settings as `$SETTINGS`. No service starts until `CLEAN_UP`. */
export const SET_UP = String.raw`
mkdir -p ${WORK}/lists/partial ${WORK}/cache/archives/partial ${WORK}/log ${WORK}/none
printf '%s' "$SOURCES" > ${WORK}/sources.list
cat > ${WORK}/apt.conf <<END
Dir::Etc::SourceList "${WORK}/sources.list";
Dir::Etc::SourceParts "${WORK}/none";
Dir::State::Lists "${WORK}/lists";
Dir::Cache "${WORK}/cache";
Dir::Log "${WORK}/log";
Acquire::Languages "none";
Acquire::http::Timeout "600";
Acquire::http::Proxy::${BUILD_HOST} "DIRECT";
APT::Cmd::Pattern-Only "true";
APT::Get::Assume-Yes "true";
APT::Install-Recommends "false";
APT::Sandbox::User "root";
APT::Update::Error-Mode "any";
DPkg::Use-Pty "false";
DPkg::Options { "--force-confold"; "--force-unsafe-io"; "--log=/dev/null"; };
$SETTINGS
END
[ ! -e /usr/sbin/policy-rc.d ] || mv /usr/sbin/policy-rc.d ${WORK}/
printf '#!/bin/sh\nexit 101\n' > /usr/sbin/policy-rc.d
chmod 755 /usr/sbin/policy-rc.d
`;

export const VARIABLES = {
  XDG_CACHE_HOME: `${WORK}/cache`,
  no_proxy: BUILD_HOST,
  DEBIAN_FRONTEND: 'noninteractive',
  APT_CONFIG: `${WORK}/apt.conf`,
  PIP_INDEX_URL: `${originOf('pip')}/simple/`,
  PIP_TRUSTED_HOST: BUILD_HOST,
  PIP_DEFAULT_TIMEOUT: '600',
  PIP_NO_CACHE_DIR: '1',
  PIP_ROOT_USER_ACTION: 'ignore',
  PIP_BREAK_SYSTEM_PACKAGES: '1',
  npm_config_registry: `${originOf('npm')}/`,
  npm_config_cache: `${WORK}/cache/npm`,
  npm_config_omit_lockfile_registry_resolved: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

export const UPDATE = 'apt-get update -qq';

/** A link such as /bin stays a link, and a folder that is there keeps its mode, and a script is known by `#!`. */
export const COPY_FILES = `curl -fsS ${originOf('files')}/ -o ${WORK}/files.tar
  cd /
  tar -xvf ${WORK}/files.tar --no-overwrite-dir --keep-directory-symlink --quoting-style=literal > ${WORK}/names
  perl -lne 'next if -l or !-f; open FILE, "<", $_; read FILE, $start, 2; chmod((stat)[2] | 0111, $_) if $start eq "#!"' ${WORK}/names`;

/** Takes `NAME=value` as its arguments. */
export const ADD_VARIABLES = `printf '%s\\n' "$@" >> /etc/environment`;

/** Takes names as its arguments, and fails for one that apt cannot install. */
export const CHECK_OFFERS = 'for name; do apt-get install -qq --print-uris "$name" >/dev/null; done';

/** Each takes the packages as its arguments. */
export const INSTALL: Record<keyof Packages, string> = {
  apt: 'apt-get install -qq --allow-downgrades "$@"',
  pip: 'python3 -m pip install --quiet "$@"',
  npm: `npm install --global "$@"
    grep -q ^NODE_PATH= /etc/environment || echo "NODE_PATH=$(npm root --global)" >> /etc/environment`,
};

/** What is on offer depends on what is installed, so it is worked out again after apt has run. */
export const RENEW_MIRROR = `set -- /\n${FILL_MIRROR}\n${FILL_LISTS}`;

export const CLEAN_UP = `
rm -f /usr/sbin/policy-rc.d
[ ! -e ${WORK}/policy-rc.d ] || mv ${WORK}/policy-rc.d /usr/sbin/
rm -rf ${WORK} /mirror /authority.pem
`;
