// @peculiar/x509 requires this polyfill to be loaded first.
import "reflect-metadata";
import { KeyObject, randomUUID } from "node:crypto";
import * as x509 from "@peculiar/x509";
import { parseIpAddress } from "../network/rules.ts";

const ALGORITHM = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const DAY_MS = 86_400_000;

export interface CertificateAuthority {
  certificatePem: string;
  /** `hostname` is that of a URL. The result has the options of `tls.createServer`. */
  issueCertificate(hostname: string): Promise<{ cert: string; key: string }>;
}

/** Its private key is not extractable, and exists only in this process's memory. */
export async function createCertificateAuthority(): Promise<CertificateAuthority> {
  const validity = { notBefore: new Date(Date.now() - DAY_MS), notAfter: new Date(Date.now() + 7 * DAY_MS) };
  const keys = await crypto.subtle.generateKey(ALGORITHM, false, ["sign", "verify"]);
  // Python 3.13 and later reject a chain without key usages and key identifiers.
  const root = await x509.X509CertificateGenerator.createSelfSigned({
    ...validity,
    name: `CN=Shipboard sandbox ${randomUUID()}`,
    keys,
    signingAlgorithm: ALGORITHM,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign | x509.KeyUsageFlags.cRLSign, true),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
    ],
  });

  async function issueCertificate(hostname: string) {
    const { publicKey, privateKey } = await crypto.subtle.generateKey(ALGORITHM, true, ["sign", "verify"]);
    const address = parseIpAddress(hostname);
    const certificate = await x509.X509CertificateGenerator.create({
      ...validity,
      subject: "CN=Shipboard registry proxy",
      issuer: root.subject,
      publicKey,
      signingKey: keys.privateKey,
      signingAlgorithm: ALGORITHM,
      extensions: [
        new x509.BasicConstraintsExtension(false, undefined, true),
        new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
        new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
        new x509.SubjectAlternativeNameExtension([{ type: address ? "ip" : "dns", value: address ?? hostname }]),
        await x509.SubjectKeyIdentifierExtension.create(publicKey),
        await x509.AuthorityKeyIdentifierExtension.create(keys.publicKey),
      ],
    });
    const key = KeyObject.from(privateKey).export({ type: "pkcs8", format: "pem" }).toString();
    return { cert: certificate.toString("pem"), key };
  }

  return { certificatePem: root.toString("pem"), issueCertificate };
}
