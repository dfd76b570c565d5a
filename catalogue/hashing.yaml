id: hashing
name: Hashes, ids and clocks
reference: https://docs.python.org/3/library/hashlib.html
packages:
  python: [hashlib, hmac, uuid, secrets, time]
  js: [crypto, node:crypto, uuid, nanoid]
rules:
  - is: opaque
    match:
      [md5, sha*, blake2*, digest, hexdigest, uuid*, token_hex, token_urlsafe, randomUUID, randomBytes, v4, v5, v7,
       nanoid, sleep]
