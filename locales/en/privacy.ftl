## What an account stores

account-kept-ban = If our staff ban the account: since when.
account-kept-link = For each link that we mail you to choose a password: your address, a one-way hash of the link and its expiry. It is deleted once it is used or has expired.
account-kept-deal = The deals that you send in: what you typed and when, a fingerprint of the address to find duplicates, why a deal waits, and the moderator’s decision. A published deal never shows who sent it.
