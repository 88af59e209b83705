## What an account stores

account-kept-ban = If our staff ban the account: since when.
account-kept-link = For each link that we mail you to choose a password: your address, the page that you were on the way to, a one-way hash of the link and its expiry. It is deleted once it is used or has expired.
account-kept-deal = The deals that you send in, and your changes to them: what you typed and when, a fingerprint of the address to find duplicates, why a deal waits, and the moderator’s decision, with whether we have mailed it to you. A published deal never shows who sent it.
account-kept-vote = Your votes. A deal shows only their sum.
account-kept-report = Your reports of deals: the reason, your note, when you sent each and when a moderator dealt with it.
account-kept-search = Your saved searches, with their language and times; the deals that we have mailed you, with price and time, so that no deal comes twice at one price; and a one-way hash of each unsubscribe link.
account-kept-watch = The products that you watch: which size or colour, the country whose shops count if you chose one, your target price, the price that we compare with and its time, the language, since when, whether mail is on, and a one-way hash of each unsubscribe link. Watching sends no request to the shop.
account-kept-account = Your email address, a hash of your password (Argon2id), your role, your language and when you signed up.
account-kept-terms = When you accepted the terms.
account-kept-login = For each login, a one-way hash of its cookie and its expiry. A login lasts { $session-lifetime }, and holds neither your IP address nor your browser.
account-kept-check = The links that you have us check: the address, the time, whether it responded, its status code and where it led. A check that led to no deal is deleted after { $link-check-record }.

## The notice

privacy-lead = You can read every deal without an account. This notice says what we store about people, why we may, who sees it, and what you can ask of us under the General Data Protection Regulation (GDPR).
privacy-controller-title = Who is responsible
privacy-controller = The controller is **{ $controller }**. For anything in this notice, write to **{ $contact }**.
privacy-bases-title = Purposes and legal bases
privacy-basis-visit = **Visiting.** We use your IP address to send you the page and to slow down abuse, and do not store it. The basis is our legitimate interest in a working, safe site (article 6(1)(f)).
privacy-basis-account = **Your account,** with your deals, votes and the alerts that you ask for. The basis is the contract that you make with us by accepting the terms (article 6(1)(b)).
privacy-basis-moderation = **Moderation,** with reports, bans and our staff’s log. The basis is our legitimate interest in keeping the site truthful and in being able to account for decisions (article 6(1)(f)). Mailing you the reasons for a decision is our legal obligation under article 17 of the Digital Services Act (article 6(1)(c)).
privacy-basis-owners = **Requests from shops.** We keep the sender’s address, words and a keyed hash of the IP address until { $owner-request-record } after the request ended. The basis is our legitimate interest, and the shop’s, in acting only for whoever runs it (article 6(1)(f)).
privacy-basis-notices = **Notices of illegal content.** We keep the same, and the sender’s name, for as long. The basis is our legal obligation under article 16 of the Digital Services Act (article 6(1)(c)).
privacy-basis-shops = **Shops’ names and prices** come from their public pages and feeds, and can be about a person who trades under their own name. The basis is our legitimate interest, and buyers’, in true information about prices (article 6(1)(f)).
privacy-required = No law obliges you to give us anything, but without an email address we can neither make an account nor answer you. We build no profiles, and no program makes a decision about you that has a legal or similar effect.
privacy-sources-title = What we learn from others
privacy-source-reports = **A report or a notice** can say something about you or your deal. It comes from a member, a shop or anybody else, and is kept with their account or request. Our mail about a decision does not say who sent it.
privacy-source-address = **Your email address** may be typed into one of our forms by somebody else. We use it only for the mail about that form, and keep it as if you had given it.
privacy-source-shops = **If you run a shop,** we have its name, domain, products and prices from its public pages, from a feed, or from our members. We publish them, with our verdicts. The page for shop owners says how long we keep each.
privacy-kept-title = What an account stores
privacy-kept-intro = We use these only to run your account and to moderate the site. Unless a period is given, they stay until you delete the account.
privacy-others-title = Who else sees it
privacy-staff = Our staff see your address, and the deals and reports that you send. What they decide goes into their log. It keeps the reason and the ground of a refusal or a ban for as long as the site runs, under the number of the deal or the account.
privacy-shops = A link check comes from our server: the shop sees the address that you gave, and not who gave it. Pictures of deals come from the shops, so those see your IP address, though not which page you are on.
privacy-mail = A mail to you waits in our outbox, with your address, until our mail server has taken it, and for { $mail-patience } at most. If it cannot be delivered, our staff see the address and the reason for { $undelivered-record }.
privacy-processors = The providers that host this site and carry its mail handle data on our behalf. We sell none, and give it to an authority only where the law requires that. Ask us who the providers are, and whether any data leaves the European Economic Area.
privacy-cookies = One cookie keeps you logged in, and one remembers the theme if you choose it. There are no trackers. To slow down abuse we count attempts by IP address, in memory only.
privacy-typed = What you type into a form, passwords aside, stays in your browser’s history for that tab, so that going back or changing the language loses nothing. If you have to log in meanwhile, it waits in your browser’s storage until you are back at the form; after two hours your next visit deletes it.
privacy-rights-title = Your rights
privacy-rights = You can ask to see your data, to have it corrected, erased or restricted, and to get it in a portable form (articles 15 to 20). Write to **{ $contact }**. It costs nothing, and we answer within a month.
privacy-export = In your settings you can **download** your data as one file.
privacy-delete = There you can also **delete** the account, at once. Published deals and link checks stay, no longer tied to you, and so does our staff’s log. Everything else in the list above goes.
privacy-object-title = Your right to object
privacy-object = You can **object** at any time, for reasons of your own situation, to whatever we base on a legitimate interest (article 21). Write to **{ $contact }**. We then stop, unless we can show compelling grounds that outweigh your interests, or need the data for a legal claim.
privacy-complain = You can **complain** to a supervisory authority, in particular where you live or work (article 77). { $authority }
privacy-authority = The one that supervises us is { $name }.
privacy-owners = What we keep about shops and their owners
