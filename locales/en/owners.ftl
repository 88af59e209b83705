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
state-listed = **{ $entry }** is on the do-not-fetch list. Listed: { $since }.

## What will happen, said before sending

forecast-domain = This covers **{ $domain }** and all its subdomains.
forecast-empty = Once you have typed both, we say here what will happen.
forecast-www = It does not cover { $wider } itself, or its other subdomains.
forecast-link = **You will get a link by mail.** Your address proves the domain.
forecast-provider = **A person will decide.** Anyone can get an address from this mail provider, so it proves nothing.
forecast-other-domain = **A person will decide.** Your address is neither on this domain nor on the one above it.
forecast-note-link = **You will get a link by mail,** to confirm that the note is yours.
forecast-note-person = **A person will read your note.**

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
