## The frame. Every figure in this file is an argument, filled in from the limits that the code enforces.

page-title = Our crawler, and how to stop it
page-lead = If you found `{ $agent }` in your access log, that was us. This page says why we came, what we do and do not do, and what we keep.
page-description = Why { $agent } requests shops’ pages, the limits that it keeps, and a form that stops it.
page-updated = Last updated: { $updated }
page-summary = In short
page-contents = On this page
page-stop = Stop our requests
page-record = See what we hold on your shop
page-join = Propose your shop
page-correct = Ask for a correction
page-preview = See how we would read a page
page-rights = Our legal bases, and your rights
page-lines-slow = To slow us down, add this to your robots.txt:
page-lines-slow-note = A group with our name replaces your `*` group for us, so repeat in it any `Disallow` lines that should still apply.
page-lines-stop = To stop us reading your pages:
page-on-paper = The form is on the web version of this page:
summary-what = dealsforme lists discounts. We read shop pages that we have approved one by one, and check that links sent in by visitors work.
summary-pace = We read only what robots.txt allows, and leave at least { $spacing } between requests.
summary-stop = You can stop all our requests with one form. You need no account and give no reason.

## Why

why-title = Why we send a request
why-intro = Every request has one of these two causes.
why-source = **Your page is one of our sources.** Each source is checked and approved by a person before it is read regularly, and we read no other site regularly. Our scheduler wakes at intervals of { $wake } and when it starts, and reads the sources that are due by their own calendars. Our staff also read a source by hand now and then, to see how it comes out, sometimes before approving it, or bring its next read forward; every rule on this page applies then too.
why-link = **A visitor sent in a deal from your shop.** When a logged-in visitor does that, we request that one address to see whether it responds. We follow no link on the page, and do not check it again unless the visitor asks after a check that failed.
why-reading = A source is of one of three kinds, and a read never leaves the domain that was approved. What one read cannot cover goes on at the next.
why-listing = **A listing** is one list, feed or shop API. One read covers at most { $listing-pages } of its pages, and at most { $detail-pages } product pages: only where the listing lacks something about an offer, or a deal has left it. Other addresses that it suggests, such as a sale section or a feed, get no request.
why-catalogue = **A catalogue** is all the products of one shop in one country, so that we know a price before it is reduced. We find them from the home page, through the shop’s API, its category pages or its sitemaps, and ask for product pages to confirm deals. One read asks for at most { $catalogue-pages } pages of any sort. It never asks for a basket, account or search page, or for another sorting or filtering of a list, and asks ever more rarely for what brings no new product.
why-file = **A file** is a feed that the shop or its network gave to our staff. It causes no request, and we refuse it for a shop that is on the do-not-fetch list or whose deals were taken down.
why-pictures = Our server fetches no images, icons or link previews. A deal’s picture is loaded from your shop by the visitor’s own browser, which is told not to send a referrer, so your log shows those requests as the visitor’s.

## Recognising us

recognise-title = How to recognise us
recognise-agent = Our User-Agent gives our name, the cause of the request and the address of this page. While this site has no public address, it gives our email address instead, and requests are not signed:
recognise-signature = Anyone can copy a User-Agent, so we also sign each request with Web Bot Auth, in the headers `Signature`, `Signature-Input` and `Signature-Agent`. You or your CDN can verify it with the public keys that this site serves at `/.well-known/http-message-signatures-directory`.
recognise-headers = We send no cookies and nothing about any visitor. We accept compression, ask for a source’s language if we know it, and send `If-None-Match` and `If-Modified-Since`, so that an unchanged page costs you only a 304.

## robots.txt

robots-title = How we follow robots.txt
robots-first = Before we request any address from a source, whether a listing, a product page or the target of a redirect, we check it against your robots.txt, as RFC 9309 describes.
robots-api = We add a page size to the address of a shop’s API. A rule that refuses the address with or without it stops the read.
robots-groups = We use the group for `{ $agent }`. Without one, we use the group for our former name, `{ $former-agent }`, and without either, the group for `*`.
robots-delay = We keep a `Crawl-delay` that is longer than our own { $spacing }, and never shorten it. If it is above { $crawl-delay }, we do not read the host at all.
robots-copy = We use our copy of the file for { $robots-lifetime } before asking again, so a change can take that long to count. [The form below](#stop) works sooner.
robots-missing = If the file answers 404, or any other 4xx status but 429, we take it that you have no rules.
robots-closed = With other errors we are stricter. After a 5xx or 429 status, a timeout, a network error, a file that we cannot decode, more than { $robots-redirects } redirects or one that we may not follow, we read nothing from that host on schedule until we try again, { $robots-lifetime } later. Our staff may ask for the file sooner by hand, and read on only if they get it.
robots-links = **A link check does not look at robots.txt**, or at its `Crawl-delay`. To stop link checks too, use [the form](#stop).
tester-title = Test your robots.txt
tester-intro = The answer comes from the same code that our crawler uses. Nothing is fetched, and nothing is stored.

## Pace

pace-title = Our pace and limits
pace-spacing = Requests to one host start at least { $spacing } apart. That holds across requests of every kind, including robots.txt, redirects, retries and link checks, and across all our machines.
pace-time = We give up on a request after { $source-timeout }, or { $link-timeout } for a link check.
pace-redirects = We follow at most { $source-redirects } redirects for a source, and { $link-redirects } for a link check.
pace-size = We use only the first { $body-size } ({ $body-bytes } bytes after decompression) of a response, and close the connection there.
pace-retries = If you answer 429 or 503, we retry the address up to { $retries } times, waiting { $retry-waits } in turn, and never start less than { $spacing } after the previous attempt. Then we stop: a source waits for the next date in its calendar, and a link is recorded as not responding.
pace-retry-after = A `Retry-After` header can only make us wait longer. If it asks for more than { $retry-after-wait }, we end the read and leave the whole host alone until then, for up to { $retry-after-rest }.
pace-links = In any { $cap-window }, one visitor can start at most { $links-per-visitor } link checks, and one domain gets at most { $links-per-domain } requests from link checks, redirects and retries included. A check that does not get its turn within { $link-patience } is dropped.
pace-addresses = We request only http and https addresses on the public internet, never with a user name or password. Link checks use only ports 80 and 443.

## What is kept from a request

kept-title = What we keep from your shop
kept-intro = We do not store your pages. We keep only the following.
kept-source-title = From a source
kept-offer = For each offer and each of its variants, as the page gives them: title, address, image address, price and whether it is a “from” price, previous or recommended price, your own lowest price of the last { $look-back }, currency, discount, and whether it is sold out.
kept-product = Where the page gives them: the product’s brand, its codes (GTIN, MPN, SKU and group id), its variants’ names, its condition, its pack size and whether it is a bundle or needs a contract, the delivery cost, your own category for it, and a sale’s dates with the prices within and outside them.
kept-identity = To know a product again: each address that we saw it at, hashes of its codes, title and image address, and the names of parameters in your links that change while the product does not.
kept-shop = Your shop’s name, country and currency, as its pages, domain and language suggest them or as our staff set them.
kept-derived = Apart from those, our own findings: the discount that we work out, our verdict on the price, our category for it, where and when we saw or missed the offer, the words that our search finds it by, whether we show it, and what a moderator decided or corrected.
kept-history = Each offer’s price over time, also while it is not discounted, so that a later reduction can be compared with earlier prices. Earlier prices are deleted after { $price-record }, and so is an offer that we never published and have not seen for that long.
kept-reduction = Each reduction, with when it began and ended, our verdicts on it and the reads that they rest on, until { $price-record } after its end. Your shop’s page counts those of the last { $record-months } months. A published deal keeps its page.
kept-review = For as long as a deal keeps its page: when you asked for a review of it, and when and how that ended.
kept-robots = Our latest copy of robots.txt and when we asked for it, or the fact that we could not get it, for up to { $robots-record }.
kept-page = For each page, what lets us do without it while it is unchanged: its address, `ETag` and `Last-Modified`, a hash of its content, when we last got it, the address of the next page, which offers it had and a few counts of them, and whether it could be read in full.
kept-queue = Up to { $queued-pages } addresses of a source’s lists, sitemaps and product pages, each with when it is next due, whether it is a sale section or has brought new products, and whether a product’s page agreed with its card. We note when and with which version we last read a page in full, and ask without `ETag` and `Last-Modified` once that is { $validator-lifetime } ago.
kept-source = The source’s address, with our settings for it: kind, calendar, language, category, where on the page to look, the sections that we leave out, the shop behind a network’s feed, and its approval. Also how a catalogue is read, and where its present pass began. We also keep where its product cards show the price and the former price, and a few amounts whose meaning is still open.
kept-read = For { $read-record }, when each read took place, how it ended, and how many pages and offers it had. Also the total that you stated, any other host that it was redirected to, and our doubts about its result.
kept-expiry = Every deal shows when we last saw it. It leaves our lists as soon as we find it sold out or no longer reduced, or its stated end has come; when your feed or API answers in full without it; when { $passes-to-end } whole passes over your listing in a row lack it; or after { $deal-unseen } unseen (two periods of its source’s calendar, if that is longer).
kept-verdict = About your prices we say only what we saw, and we never call anything unlawful. A reduction is real if the price is at least { $least-change } below the lowest that we saw in the { $look-back } before one of its falls, of which we must know at least { $least-known }. A fall counts for { $fall-counts }, or for { $announced-fall-counts } if you have announced the reduction ever since. Otherwise it is the usual price once it has held for { $usual-after }, or no saving if in the { $look-back } before the price or its announcement we saw one that was lower, or less than { $least-change } higher. A price shown while sold out does not count, and another pack or barcode begins a new history. A real fall of { $unannounced-fall } or more is listed even if you announce none; from { $unannounced-fall-held } a moderator looks at it first.
kept-link-title = From a link check
kept-link-answer = Whether the address responded (or is gone, refuses bots, was too slow or could not be reached), its status code, and the address that it led to in the end. We read no title and no price.
kept-link-check = From our visitor, not from you: the address that was sent in, by which account and when, and how far the check has come. A check that led to no deal is deleted after { $link-check-record }.
kept-own-title = About our own requests
kept-request = For { $request-record }, the time, address, cause and outcome of every request. This record names no visitor, and leaves out the query of a checked link.
kept-host = For each host, when we last asked it and how long it told us to stay away, so that we can keep our pace.

## The record

record-title = See our requests for yourself
record-intro = You do not have to take our word for any of this. With an address on your domain you can get a link to your sources, products and deals, and to every request that we sent there over the past { $request-record }, as a page or as CSV. That link is proved, limited and expires like the one that stops us, and it cannot put a domain on the list.
answer-title = Join, or correct a price
answer-join = **You can propose your catalogue or feed.** A proposal causes no request. Our staff decide, and may read it by hand first.
answer-correct = **You can ask us to correct a price or a verdict.** Once you have confirmed that, the deal says that the shop has asked for a review, and later how it ended.
answer-proof = Both take [the same proof and limits](#proof) as stopping us, counted apart, and neither changes the list.

## The do-not-fetch list

list-title = The do-not-fetch list
list-effect = We send nothing to a domain on this list or to its subdomains: we do not read it, check links to it, ask for its robots.txt, or follow a redirect into it.
list-timing = We look at the list right before each request, including each redirect and retry, so a new entry stops the very next one. If we cannot read the list, we send nothing.
list-deals = The list stops requests and removes no deal. Deals that we already published stay, with a placeholder instead of any picture from a listed domain, and so do the pages of their products. The shop’s other products are no longer shown, found or compared. To have the deals taken down, say so in the note; we then publish no new ones either, until our staff lift that.
list-submitted = If a visitor sends in a deal from a listed shop, we do not check the link, and the deal waits for a moderator.
list-removal = An entry does not expire. Only our staff can remove one, and they must record why.

## Proving a domain

proof-title = How we know that the domain is yours
proof-intro = So that nobody can act in your name, a request takes one of two routes, depending on the email address. Our mail and our reply are in the language of the page that you sent the form from.
proof-link = **An address on the domain, or on the domain above it,** gets a link that can be used once, within { $link-lifetime }.
proof-press = The link opens a page with one button, and only pressing it lists the domain. A mail scanner that opens the link changes nothing.
proof-person = **Any other address** proves nothing, and neither does one from a webmail service or an internet provider. A person decides such a request, and also one whose link we could not deliver.
proof-dns = In that case we show you a DNS TXT record that you can publish. We look it up when our staff view the request. It is evidence for them, and lists nothing by itself.
proof-note = Every note reaches our staff, and we never copy it into a mail. Since anyone could type your address, the page with the button shows the note and lets you say that it is not yours.
proof-above = The domain above is the one that was registered: `shop.example` for `eu.shop.example`. Any domain between the two counts as well. An ending that many owners share, such as `co.uk` or `myshopify.com`, is nobody’s domain above, and cannot be listed.
proof-caps = In any { $cap-window } we take a limited number of requests: { $cap-domain } per domain above, { $cap-email } per email address and { $cap-ip } per IP address. The two routes are counted separately, so a stranger writing from webmail cannot use up your share. A request whose link bounced no longer counts for the domain.

## What is kept from the form

data-title = What we keep about you
data-intro = When you send one of these forms, or report illegal content, we keep:
data-domain = The domain, the name with `www.` if you typed that, and the domain above.
data-email = Your email address, and whether it proved the domain.
data-note = Your note, and whether you confirmed or disowned it.
data-inquiry = For a proposal, a correction or a report: the address, the source, deal or product that it names, and a hash by which we tell whether our staff have since corrected it. For a report, also your name.
data-language = The page’s language, and the time.
data-page-key = A hash of a random number in the form, by which we tell a second press of the button from a second request.
data-ip = A one-way hash of your IP address, made with a key that is not in the database. The address itself is not stored.
data-state = What you asked for and how it stands, when the domain entered the list, and when a person decided, if one did. Also whether a mail about it could not be delivered.
data-token = A one-way hash of the secret in each link that we mail, and its expiry. We never store the link itself.
data-outbox = Until a mail is sent, or for up to { $mail-patience } if it cannot be: its recipient, language and kind, any reply from our staff, and how our attempts went.
data-undelivered = For { $undelivered-record } after we give a mail up, so that our staff can see it: its recipient, the time and the reason.
data-period = We delete a request { $owner-request-record } after it was sent or, if a person had to deal with it, after they did. The domain stays on the list.
data-site = To run the site we also keep:
data-list = Each domain that is on the list or whose deals were taken down, since when, and whether its owner or our staff listed it.
data-audit = A log of what our staff do: who, when, to what, the values before and after, and the reason or reply that they gave. It is kept for as long as the site runs.
data-accounts = For people with an account: the email address, a hash of the password, role, language and date, and each login for up to { $session-lifetime }.
data-cookies = This site sets a cookie only when you choose a theme or log in. It uses no trackers.
data-operator = The site is run by **{ $operator }**. For any question, or to see or erase what we keep about you, write to **{ $contact }**.

## The form

stop-title = Stop our requests
