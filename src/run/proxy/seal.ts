import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const [NONCE, TAG] = [12, 16];

const keyOf = (identity: string): Buffer => Buffer.from(hkdfSync('sha256', identity, '', 'halo sealed reply', 32));

/** The key comes from the request, which holds the secret. So a replay can open the reply, and the folder cannot. */
export function seal(body: Buffer, identity: string): Buffer {
  const nonce = randomBytes(NONCE);
  const cipher = createCipheriv(CIPHER, keyOf(identity), nonce);
  return Buffer.concat([nonce, cipher.update(body), cipher.final(), cipher.getAuthTag()]);
}

/** Gives nothing for damaged bytes. */
export function unseal(sealed: Buffer, identity: string): Buffer | undefined {
  try {
    const decipher = createDecipheriv(CIPHER, keyOf(identity), sealed.subarray(0, NONCE), { authTagLength: TAG });
    decipher.setAuthTag(sealed.subarray(-TAG));
    return Buffer.concat([decipher.update(sealed.subarray(NONCE, -TAG)), decipher.final()]);
  } catch {
    return undefined;
  }
}
