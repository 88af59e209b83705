## How a request stands

request-status-press-title = Check your mail
request-status-press-what = Open it and press the button to stop our requests to **{ $domain }**.
request-status-note-link-what = Open it and press the button to confirm that the note about **{ $domain }** is yours.
request-status-record-what = It shows what we hold on **{ $domain }** and our requests to it, and stops nothing.
request-status-inquiry-what = Open it and press the button to confirm that the request about **{ $domain }** is yours. Only then do our staff see it.
request-status-link-next = The link works for { $lifetime }. If no mail arrives, look in your spam folder or write to { $contact }.
request-status-undeliverable-title = The link did not reach you
request-status-undeliverable-next = Check the address and send the form again, or write to { $contact }.
request-status-undeliverable-person = Meanwhile a person will look at this request for **{ $domain }**. Keep this page’s address to see the outcome.
request-status-expired-title = The link has expired
request-status-expired-what = The link for **{ $domain }** was valid for { $lifetime }.
request-status-expired-next = Send the form again and you will get a new one.
request-status-person-title = A person will decide
request-status-person-what = We have your request for **{ $domain }**. A link to your address could not prove the domain, so one of us will look at it.
request-status-person-next = We will mail the decision to **{ $email }**. Keep this page’s address to check on it.
request-status-note-title = A person will read your note
request-status-note-what = We have your note about **{ $domain }**.
request-status-note-next = Any answer goes to **{ $email }**.
request-status-listed-title = Our requests have stopped
request-status-partial-title = Our requests to { $entry } have stopped
request-status-listed-next = To undo the listing, write to { $contact }.
request-status-declined-title = The request was declined
request-status-declined-what = A person looked at the request for **{ $domain }** and did not put the domain on the list.
request-status-declined-next = You can ask again from an address on the domain, which needs nobody’s approval, or write to { $contact }.
request-status-lifted-title = The domain is no longer listed
request-status-lifted-what = **{ $domain }** was on the do-not-fetch list, and our staff have since taken it off.
request-status-lifted-next = To stop our requests again, send a new request. To learn the reason, write to { $contact }.
request-status-ask-again = Back to the form
request-status-stop-parent = Stop requests to { $domain } too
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
state-deals-note-waits = Current deals of { $domain } on our site: { $deals }. The do-not-fetch list removes none. **The note waits for our staff.** If it asks for deals to be taken down, you need not write again.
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

record-ask-title = See what we hold on your shop
record-ask-lead = We mail you a link to your shop’s sources, products and deals, and to every request that we sent to your domain over the past { $period }. You need no account, and it does not put the domain on the do-not-fetch list.
record-ask-email-hint = It must be on that domain, or on the domain above it.
record-ask-button = Mail me the link
record-ask-kept = What we keep when you send this form
record-page-title = What we hold on { $domain }
record-requests = Our requests
record-lead = Every request of the past { $period }, subdomains included, newest first. A request in our name that is not listed here did not come from this site. We do not keep the query of a checked link: “?…” stands in its place.
record-empty = We sent no request to this domain in that time.
record-time = Time
record-address = Address
record-reason = Reason
record-outcome = Outcome
record-older = Older requests
record-newest = Newest requests
record-csv = Download all as CSV
record-stop = Stop our requests to this domain
request-reason-source = Scheduled read
request-reason-by_hand = Read by our staff
request-reason-robots = robots.txt check
request-reason-link_check = Link check
request-outcome-answered = Status { $status }
request-outcome-timed_out = Timed out
request-outcome-network_error = No connection
request-outcome-unknown = Not known
