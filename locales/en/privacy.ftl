## What an account stores

account-kept-ban = If our staff ban the account: since when.
account-kept-link = For each link that we mail you to choose a password: your address, the page that you were on the way to, a one-way hash of the link and its expiry. It is deleted once it is used or has expired.
account-kept-deal = The deals that you send in, and your changes to them: what you typed and when, a fingerprint of the address to find duplicates, why a deal waits, and the moderator’s decision, with whether we have mailed it to you. A published deal never shows who sent it.
account-kept-vote = Your votes. A deal shows only their sum.
account-kept-report = Your reports of deals: the reason, your note, when you sent each and when a moderator dealt with it.
account-kept-search = Your saved searches, with their language and times; the deals that we have mailed you, with price and time, so that no deal comes twice at one price; and a one-way hash of each unsubscribe link.
account-kept-watch = The products that you watch: your target price, the price that we compare with, the language, since when, whether mail is on, and a one-way hash of each unsubscribe link. Watching sends no request to the shop.
account-kept-account = Your email address, a hash of your password (Argon2id), your role, your language and when you signed up.
account-kept-login = For each login, a one-way hash of its cookie and its expiry. A login lasts { $session-lifetime }, and holds neither your IP address nor your browser.
account-kept-check = The links that you have us check: the address, the time, whether it responded, its status code and where it led. A check that led to no deal is deleted after { $link-check-record }.

## The notice

privacy-title = Privacy notice
privacy-link = What we store
privacy-lead = You can read every deal without an account. This is what we store if you make one, who sees it, and how to take it back.
privacy-kept-title = What an account stores
privacy-kept-intro = We use these only to run your account and to moderate the site. Unless a period is given, they stay until you delete the account.
privacy-others-title = Who else sees it
privacy-staff = Our staff see your address, and the deals and reports that you send. What they decide goes into their log.
privacy-shops = A link check comes from our server: the shop sees the address that you gave, and not who gave it. Pictures of deals come from the shops, so those see your IP address, though not which page you are on.
privacy-mail = A mail to you waits in our outbox, with your address, until our mail server has taken it, and for { $mail-patience } at most. If it cannot be delivered, our staff see the address and the reason for { $undelivered-record }.
privacy-cookies = One cookie keeps you logged in, and one remembers the theme if you choose it. There are no trackers. To slow down abuse we count attempts by IP address, in memory only.
privacy-rights-title = Taking it back
privacy-export = In your settings you can **download** your data as one file.
privacy-delete = There you can also **delete** the account, at once. Published deals and link checks stay, no longer tied to you, and so does our staff’s log. Everything else in the list above goes.
privacy-owners = What we keep about shops and their owners
