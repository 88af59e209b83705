## The form that stops our requests

stop-domain = Your shop’s domain
stop-domain-hint = Subdomains are included. You can paste the address of any page.
stop-email = Your email address
stop-email-hint = An address on that domain gets a link. With any other, a person decides.
stop-note = Note (optional)
stop-note-hint = A person reads it. Say here if published deals should go too. Up to { $most } characters.
stop-button = Stop requests to my shop
stop-already-listed = We send it no requests, so there is nothing more to do. If you want to tell us something, add a note and send the form again.

## What will happen, said before sending

forecast-domain = This covers **{ $domain }** and all its subdomains.
forecast-www = It does not cover { $domain } itself, or its other subdomains.
forecast-widen = Use { $domain }
forecast-link = **You will get a link by mail.** Your address proves the domain.
forecast-provider = **A person will decide.** Anyone can get an address from this mail provider, so it proves nothing.
forecast-other-domain = **A person will decide.** Your address is neither on this domain nor on the one above it.

## How a request stands

standing-press-title = Check your mail
standing-press-what = A link is on its way to **{ $email }**. Open it and press the button to stop our requests to **{ $domain }**.
standing-press-next = The link works for { $lifetime }, and nothing changes until you press. If no mail arrives, look in your spam folder or write to { $contact }.
standing-record-title = Check your mail
standing-record-what = A link is on its way to **{ $email }**. It shows our requests to **{ $domain }**.
standing-record-next = The link works for { $lifetime }, and stops nothing. If no mail arrives, look in your spam folder or write to { $contact }.
standing-mail-delayed = Our mail is delayed at the moment. Your request is saved, and we keep trying to send the link.
standing-expired-title = The link has expired
standing-expired-what = The link for **{ $domain }** was valid for { $lifetime }. Nothing has changed.
standing-expired-next = Send the form again and you will get a new one.
standing-person-title = A person will decide
standing-person-what = We have your request for **{ $domain }**. A link to your address could not prove the domain, so one of us will look at it.
standing-person-next = We will mail you the decision. Until then our requests go on, unless your robots.txt forbids them. Keep this page’s address to check on it.
standing-listed-title = Our requests have stopped
standing-listed-since = **{ $domain }** is on the do-not-fetch list. Listed: { $since }.
standing-listed-next = We send nothing to it or to its subdomains. Deals that were already published stay; to have them taken down, or to undo this, write to { $contact }.
standing-declined-title = The request was declined
standing-declined-what = A person looked at the request for **{ $domain }** and did not put the domain on the list.
standing-declined-next = You can ask again from an address on the domain, which needs nobody’s approval, or write to { $contact }.
standing-lifted-title = The domain is no longer listed
standing-lifted-what = This request put **{ $domain }** on the do-not-fetch list, and our staff have since taken it off.
standing-lifted-next = To stop our requests again, send a new request. To learn the reason, write to { $contact }.
standing-ask-again = Back to the form
txt-title = Show that the domain is yours
txt-how = This is optional. If you can edit the domain’s DNS, add this record. The person who decides will see that it is there.
txt-type = Type
txt-name = Name
txt-value = Value
txt-tip = Many control panels add your domain to the name themselves; there, leave it off the end. You can remove the record once you have our answer.

## The page with one button

confirm-title = Stop requests to { $domain }?
confirm-what = Pressing the button puts **{ $domain }** and all its subdomains on our do-not-fetch list. It counts from the very next request.
confirm-note = This note came with the request. Our staff will read it as yours:
confirm-disown = I did not write this note
confirm-button = Stop the requests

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
