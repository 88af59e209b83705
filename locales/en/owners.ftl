## The form that stops our requests

stop-domain = Your shop’s domain
stop-domain-hint = Subdomains are included. You can paste the address of any page.
stop-scope = If it begins with www., take the whole domain
scope-whole = All of { $domain }
scope-typed = Only { $domain }
stop-email = Your email address
stop-email-hint = An address on that domain gets a link. With any other, a person decides.
stop-note = Note (optional)
stop-note-hint = A person reads it. Say here if published deals should go too. Up to { $most } characters.
stop-button = Stop requests to my shop
stop-already-listed = We send it no requests, so there is nothing more to do. If you want to tell us something, add a note and send the form.

## What will happen, said before sending

forecast-domain = This covers **{ $domain }** and all its subdomains.
forecast-www = It does not cover { $wider } itself, or its other subdomains.
forecast-link = **You will get a link by mail.** Your address proves the domain.
forecast-provider = **A person will decide.** Anyone can get an address from this mail provider, so it proves nothing.
forecast-other-domain = **A person will decide.** Your address is neither on this domain nor on the one above it.
forecast-note-link = **You will get a link by mail,** to confirm that the note is yours.
forecast-note-person = **A person will read your note.**

## How a request stands

standing-press-title = Check your mail
standing-press-what = Open it and press the button to stop our requests to **{ $domain }**.
standing-note-link-what = Open it and press the button to confirm that the note about **{ $domain }** is yours.
standing-record-what = It shows our requests to **{ $domain }**, and stops nothing.
standing-link-next = The link works for { $lifetime }. If no mail arrives, look in your spam folder or write to { $contact }.
standing-undeliverable-title = The link did not reach you
standing-undeliverable-next = Check the address and send the form again, or write to { $contact }.
standing-undeliverable-person = Meanwhile a person will look at this request for **{ $domain }**. Keep this page’s address to see the outcome.
standing-expired-title = The link has expired
standing-expired-what = The link for **{ $domain }** was valid for { $lifetime }.
standing-expired-next = Send the form again and you will get a new one.
standing-person-title = A person will decide
standing-person-what = We have your request for **{ $domain }**. A link to your address could not prove the domain, so one of us will look at it.
standing-person-next = We will mail the decision to **{ $email }**. Keep this page’s address to check on it.
standing-note-title = A person will read your note
standing-note-what = We have your note about **{ $domain }**.
standing-note-next = Any answer goes to **{ $email }**.
standing-listed-title = Our requests have stopped
standing-partial-title = Our requests to { $entry } have stopped
standing-listed-next = To undo the listing, write to { $contact }.
standing-declined-title = The request was declined
standing-declined-what = A person looked at the request for **{ $domain }** and did not put the domain on the list.
standing-declined-next = You can ask again from an address on the domain, which needs nobody’s approval, or write to { $contact }.
standing-lifted-title = The domain is no longer listed
standing-lifted-what = **{ $domain }** was on the do-not-fetch list, and our staff have since taken it off.
standing-lifted-next = To stop our requests again, send a new request. To learn the reason, write to { $contact }.
standing-ask-again = Back to the form
standing-stop-parent = Stop requests to { $domain } too
state-listed = **{ $entry }** is on the do-not-fetch list. Listed: { $since }.
state-stopped = We send nothing to it or to its subdomains.
state-covered = That entry covers { $domain }, so we send nothing to it or to its subdomains.
state-parent-unlisted = **{ $parent } is not on the list.** Our requests to it can go on, and so can those to its other subdomains that are not listed.
state-unlisted = At present { $domain } is not on the do-not-fetch list, so our requests to it can go on.
state-deals-taken-down = The deals of { $domain } are taken down, and we publish no new ones.
state-deals-shown =
    { $count ->
        [one] One deal of { $domain } is shown on our site.
       *[other] { $deals } deals of { $domain } are shown on our site.
    } The do-not-fetch list removes none; for that, write to { $contact }.
state-deals-none = We show no current deal of { $domain }. To have the pages of any past ones taken down, write to { $contact }.
state-link-queued = A link is on its way to **{ $email }**.
state-link-sent = We have mailed a link to **{ $email }**.
state-link-delayed = Our mail to **{ $email }** is delayed. Your request is saved, and we keep trying to send the link.
state-reply-delayed = Our mail about this to **{ $email }** is delayed, and we keep trying to send it.
state-mail-bounced = Our mail could not be delivered: the address **{ $email }** was refused.
state-mail-given-up = Our mail to **{ $email }** could not be delivered, and we have stopped trying.
txt-title = Show that the domain is yours
txt-how = This is optional. If you can edit the domain’s DNS, add this record. The person who decides will see that it is there.
txt-type = Type
txt-name = Name
txt-value = Value
txt-tip = Many control panels add your domain to the name themselves; there, leave it off the end. You can remove the record once you have our answer.

## The page with one button

confirm-title = Stop requests to { $domain }?
confirm-what = Pressing the button puts **{ $domain }** and all its subdomains on our do-not-fetch list. It counts from the very next request.
confirm-choice-what = Pressing the button puts the domain that you choose here, with all its subdomains, on our do-not-fetch list. It counts from the very next request.
confirm-scope = Which requests should stop?
confirm-note-title = Is this note about { $domain } yours?
confirm-own-title = Confirm your request for { $domain }?
confirm-listed-what = Our requests to **{ $domain }** have stopped already. Pressing the button confirms this request as yours.
confirm-note = This note came with the request. Our staff will read it as yours:
confirm-disown = I did not write this note
confirm-button = Stop the requests
confirm-listed-button = Confirm

## The record of our requests

record-ask-title = See what we sent to your shop
record-ask-lead = We mail you a link to every request that we sent to your domain over the past { $period }. You need no account, and it does not put the domain on the do-not-fetch list.
record-ask-email-hint = It must be on that domain, or on the domain above it.
record-ask-button = Mail me the link
record-ask-kept = What we keep when you send this form
record-page-title = Our requests to { $domain }
record-lead = Every request of the past { $period }, subdomains included, newest first. A request in our name that is not listed here did not come from this site. We do not keep the query of a checked link: “?…” stands in its place.
record-empty = We sent no request to this domain in that time.
record-time = Time (UTC)
record-address = Address
record-reason = Reason
record-outcome = Outcome
record-older = Older requests
record-csv = Download all as CSV
record-stop = Stop these requests
request-reason-source = Scheduled read
request-reason-by_hand = Read by our staff
request-reason-robots = robots.txt check
request-reason-link_check = Link check
request-outcome-answered = Status { $status }
request-outcome-timed_out = Timed out
request-outcome-network_error = No connection
request-outcome-unknown = Not known

## The robots.txt tester

tester-file = Your robots.txt
tester-file-hint = Paste the file’s text.
tester-address = Address to test
tester-address-hint = A full address, or a path such as /sale.
tester-button = Test
tester-allowed = We may read this address.
tester-disallowed = We would not read this address.
tester-listed = { $domain } is on the do-not-fetch list, so we request nothing there, whatever robots.txt says.
tester-not-listed = { $domain } is not on the do-not-fetch list.
tester-path = Path that was tested
tester-group = Group that applies
tester-no-group = None, so there are no rules for us
tester-delay = Time between requests
tester-delay-yours = At least { $seconds } s, as your Crawl-delay asks
tester-delay-ours = At least { $seconds } s, our own minimum
tester-delay-too-long = The Crawl-delay is above { $longest }, so we would not read this host at all
