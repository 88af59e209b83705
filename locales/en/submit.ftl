## The form

submit-lead = Found a good price? Tell us where. A moderator looks at your first deal before it is published.
submit-url = Address
submit-url-hint = The product’s page in the shop. We request it once, to see whether it responds.
submit-deal-title = Title
submit-price = Price
submit-previous-price = Previous price (optional)
submit-currency = Currency
submit-voucher = Voucher code (optional)
submit-ends = Last day (optional)
submit-ends-hint = Such as 2027-01-31. The deal ends when that day does, in UTC.
submit-conditions = Conditions (optional)
submit-conditions-hint = A short note, such as “new customers only”.
submit-button = Send the deal
edit-title = Change your deal
edit-lead = To change the address, withdraw the deal and send it in again.
edit-lead-published = The change is reviewed like a new deal. Until then the deal stays on the site as it is.
edit-button = Send the change
terms-voucher = Voucher code
terms-copy = Copy
terms-copied = Copied
terms-ends = Last day
terms-conditions = Conditions

## The link check

check-button = Check the link
check-waiting = Waiting for the shop’s turn…
check-asking = Asking the shop…
check-redirected = Redirected. Following the link…
check-retrying = The shop is busy. Retrying in { $seconds }{ "\u00A0" }s…
check-responds = The link responds.
check-front_page = The link leads to the shop’s front page, not to a product.
check-other_site = The link leads to another site, which responds.
check-gone = This page is gone, says the shop.
check-refuses_bots = The shop refuses bots, so we cannot tell whether the link works.
check-no_answer = We got no answer that we could use.
check-opted_out = This shop opted out of our requests, so we did not ask it.
check-not_checked = The link could not be checked.
check-facts = Status { $status } from { $url }
check-made = Checked on { $time }
duplicate-published = This deal is already on the site:
duplicate-lower = If a member sent that one in and you have found a lower price, send yours: it updates the deal.
duplicate-own = You have already sent this deal in.
duplicate-see = See how it stands
duplicate-waiting = We already have this deal, and it is waiting for a moderator.

## A member’s own deals

own-deals-empty = You have not sent in a deal yet.
own-deals-older = Older deals
stage-checking = Being checked
stage-waiting = Waiting for a moderator
stage-published = Published
stage-refused = Refused
stage-expired = Expired
stage-taken-down = Taken down
stage-withdrawn = Withdrawn
status-check = Link check
status-deal = The deal
status-previous-price = Previous price
status-sent = Sent
status-another = Submit another deal
status-checking = Thank you. We are checking the link, and carry on if you leave this page.
status-reload = Reload to see the result
status-waiting = A moderator will look at this deal.
status-published = Thank you. Everyone can see this deal now.
status-see = See it on the site
status-refused = A moderator refused this deal.
status-expired = This deal is over, and is not in the lists.
status-taken-down = The shop asked us not to show its deals.
status-withdrawn = You withdrew this deal.
status-change = A change to a published deal
status-typed-url = Address as you typed it
status-edit = Edit
status-withdraw = Withdraw
hold-shop_taken_down = The shop asked us not to show its deals, so this one stays hidden for as long as that holds.
hold-shop_listed = This shop is on our do-not-fetch list, so a moderator decides.
hold-duplicate = The link led to a product that we already have, so a moderator decides.
hold-refused_before = A deal for this product was refused lately, so a moderator decides.
hold-left_domain = The link led us to another site, so a moderator will look at both addresses.
hold-front_page = The link led us to the shop’s front page and not to a product, so a moderator will try it.
hold-link_unconfirmed = We could not confirm that the link works, so a moderator will try it.
hold-implausible_discount = The discount is so large that a moderator will look at it first.
hold-new_member = Thank you. A moderator looks at a new member’s deals. Once one of yours is accepted, the next ones usually appear at once.

## Refusals

problem-duplicate = We already have this deal, so it was not sent again.
problem-checks-capped = You have used today’s link checks. You can still send the deal, and a moderator will look at it.
problem-shop-checks-capped = This shop has had enough link checks from us today. You can still send the deal, and a moderator will look at it.
problem-submissions-capped = You have sent in as many deals as one account may in a day. Please send this one tomorrow.
problem-deal-gone = This deal is no longer on the site.
problem-deal-closed = This deal was decided or is over, so that can no longer be done.
problem-spent-link = This link has expired or has been used already. You can ask for a new one.
problem-alert-gone = This saved search or watch has been deleted, so it sends no more mail.
flaw-not-a-date = Enter a date such as 2027-01-31.
flaw-ambiguous-date = Day and month could be either way round. Write the date like 2027-01-31.
flaw-past-date = This day is over.
flaw-link-malformed = Enter the address of the product’s page, such as https://shop.example/lamp.
flaw-link-too-long = This address is too long.
flaw-link-scheme = The address must begin with https:// or http://.
flaw-link-credentials = The address may not hold a user name or a password.
flaw-link-port = We take only addresses on the usual web ports, 80 and 443.
flaw-link-not-public = This address is not on the public internet.
flaw-price-malformed = Enter an amount such as 34.90.
flaw-price-ambiguous = This mark could stand for thousands or for decimals. Write the amount like 1299 or like 12.99.
flaw-price-too-precise = This has more decimals than the currency does.
flaw-price-too-large = This amount is too large.
flaw-price-other-currency = Enter only the amount, and choose its currency from the menu.
flaw-price-not-higher = The previous price must be higher than the price.
flaw-unknown-currency = Give the currency’s three-letter code, such as EUR.
