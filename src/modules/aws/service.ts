import { S3_HOST } from '../../core/paths.js';
import type { Service } from '../../core/service.js';
import { DESCRIBED } from '../../sites/aws/description.js';
import { accountOf } from '../../sites/aws/state.js';
import { InputError } from '../../util/errors.js';
import { shellWord } from '../../util/text.js';
import { identityOf } from './identity.js';
import { isCloudHost } from './names.js';

/** Both clients are Python programs, so this reaches them under cron, under sudo and in a virtual environment too. */
const CLIENT_SETTINGS = `
import os
os.environ.setdefault("AWS_EC2_METADATA_DISABLED", "true")
os.environ.setdefault("AWS_CA_BUNDLE", "/etc/ssl/certs/ca-certificates.crt")
`;

export const service: Service = {
  name: 'aws',
  packages: { apt: ['awscli', 'python3-boto3'] },
  defaultSites: () => ({ [S3_HOST]: { kind: 'aws' } }),

  setup(sites, setting) {
    const [stray] = [...sites].find(([host, site]) => accountOf(site) && host !== S3_HOST) ?? [];
    const account = accountOf(sites.get(S3_HOST));
    if (stray || !account)
      throw new InputError(`The site ${stray} has "kind: aws", so it must be named ${S3_HOST}. There is one account.`);
    const { region, keyId, secret } = identityOf(account, setting);
    const files = {
      config: `[default]\nregion = ${region}\noutput = json\ncli_pager =\n`,
      credentials: `[default]\naws_access_key_id = ${keyId}\naws_secret_access_key = ${secret}\n`,
    };
    return [
      'mkdir -p ~/.aws',
      ...Object.entries(files).map(
        ([name, text]) => `[ -e ~/.aws/${name} ] || (umask 077; printf %s ${shellWord(text)} > ~/.aws/${name})`,
      ),
      `hook=$(/usr/bin/python3 -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')/sitecustomize.py`,
      'if ! grep -qs AWS_EC2_METADATA_DISABLED "$hook"; then',
      `  printf %s ${shellWord(CLIENT_SETTINGS)} | sudo tee -a "$hook" > /dev/null`,
      '  sudo /usr/bin/python3 -m compileall -qf --invalidation-mode checked-hash "$hook"',
      'fi',
    ].join('\n');
  },

  server: {
    // Stored accounts are moto's own objects, and environments/services/aws corrects this very release.
    packages: { pip: ['moto==5.2.7', 'boto3==1.45.11', 'botocore==1.45.11'] },
    answersFor: isCloudHost,
    needsSeeding: (site) => DESCRIBED.some((key) => accountOf(site)?.[key] !== undefined),
    async start(host, site, context) {
      const account = accountOf(site);
      if (!account || host !== S3_HOST) throw new InputError(`The site ${host} must be named ${S3_HOST}.`);
      return (await import('./server/account-server.js')).AccountServer.start(account, context);
    },
  },
};
