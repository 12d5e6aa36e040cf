import 'reflect-metadata';
import { createPrivateKey, KeyObject, randomBytes, webcrypto } from 'node:crypto';
import { isIP } from 'node:net';
import * as x509 from '@peculiar/x509';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const DAY_MS = 86_400_000;

export interface Credentials {
  key: string;
  cert: string;
}

/**
 * Signs a certificate for a host with the authority's key and certificate, given as one PEM text. It holds at `now` and at
 * the real time, which a statically linked program goes by.
 */
export async function issueCertificate(
  authority: string,
  host: string,
  isExpired = false,
  now = Date.now(),
): Promise<Credentials> {
  const issuer = new x509.X509Certificate(authority.slice(authority.indexOf('-----BEGIN CERTIFICATE')));
  const issuerKey = createPrivateKey(authority).export({ type: 'pkcs8', format: 'der' });
  const [earlier, later] = [Math.min(now, Date.now()), Math.max(now, Date.now())];
  const keys = await webcrypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const certificate = await x509.X509CertificateGenerator.create({
    serialNumber: `01${randomBytes(12).toString('hex')}`,
    subject: [{ CN: [host.slice(0, 64)] }],
    issuer: issuer.subjectName,
    notBefore: new Date(earlier - 20 * DAY_MS),
    notAfter: new Date(isExpired ? earlier - 2 * DAY_MS : later + 70 * DAY_MS),
    publicKey: keys.publicKey,
    signingKey: await webcrypto.subtle.importKey('pkcs8', issuerKey, ALGORITHM, false, ['sign']),
    signingAlgorithm: ALGORITHM,
    extensions: [
      new x509.SubjectAlternativeNameExtension([{ type: isIP(host) ? 'ip' : 'dns', value: host }]),
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      await x509.AuthorityKeyIdentifierExtension.create(issuer.publicKey),
    ],
  });
  const key = KeyObject.from(keys.privateKey).export({ type: 'pkcs8', format: 'pem' });
  return { key: key.toString(), cert: certificate.toString('pem') };
}
