## What an account stores

account-kept-ban = If our staff ban the account: since when.
account-kept-link = For each link that we mail you to choose a password: your address, a one-way hash of the link and its expiry. It is deleted once it is used or has expired.
account-kept-deal = The deals that you send in: what you typed and when, a fingerprint of the address to find duplicates, why a deal waits, and the moderator’s decision. A published deal never shows who sent it.
account-kept-vote = Your votes. A deal shows only their sum.
account-kept-report = Your reports of deals: the reason, your note, when you sent each and when a moderator dealt with it.
account-kept-search = Your saved searches, with their language and times; the deals that we have mailed you, so that none comes twice; and a one-way hash of each unsubscribe link.
