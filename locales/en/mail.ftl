## Every mail

mail-signature = dealsforme is run by { $operator }. You can reach a person at { $contact }.
mail-privacy = You can object to our use of your data. How, and what we keep: { $privacy }

## Links

mail-stop-link-subject = Confirm: stop requests to { $domain }
mail-stop-link-why = Someone gave this address and asked us to stop sending requests to { $domain } and its subdomains. To confirm, open the link and press the button on the page.
mail-stop-link-button = Open the confirmation page
mail-stop-link-terms = The link can be used once, within { $lifetime }. If this was not you, ignore this mail and nothing will change.
mail-note-link-subject = Confirm your note about { $domain }
mail-note-link-why = Someone gave this address and sent us a note about { $domain }. To read it, and to say whether it is yours, open the link.
mail-record-link-subject = What we hold on { $domain }
mail-record-link-why = Someone gave this address and asked to see what we hold on { $domain }, with the requests that our crawler sent there over the past { $period }.
mail-record-link-button = See what we hold
mail-record-link-terms = The link works for { $lifetime } and changes nothing. If this was not you, ignore this mail.
join-link-title = Confirm your proposal for { $domain }
join-link-what = Someone gave this address and proposed that we read the prices of { $domain }. To see the proposal and confirm it, open the link.
correct-link-title = Confirm your request for a correction about { $domain }
correct-link-what = Someone gave this address and asked us to correct a price or verdict of { $domain }. To read the request and confirm it, open the link.

## Outcomes

mail-listed-subject = { $domain } is on our do-not-fetch list
mail-listed-what = From now on we send no request to { $domain } or its subdomains: no scheduled read, no link check, and no request for robots.txt.
mail-declined-subject = Your request about { $domain } was declined
mail-declined-what = A person looked at your request to stop our crawler for { $domain }, and did not put the domain on the do-not-fetch list.
mail-declined-next = If the domain is yours, ask again from an address on it, or publish the DNS record that we show you after the form. You can also reply to this mail.
mail-request-subject = About your request for { $domain }
mail-unchanged-what = A person looked at your request for { $domain }, and changed nothing because of it.
mail-answered-subject = About your note on { $domain }
mail-answered-what = We have read the note that came with the request for { $domain }. This is our answer:
mail-answered-next = If anything is still open, reply to this mail.
mail-inquiry-number = Reference number: { $number }
mail-deal-not-shown = The deal is no longer shown on our site.

## For staff

mail-waiting-subject = Requests are waiting for an answer
mail-waiting-what =
    { $count ->
        [one] One request needs a person.
       *[other] { $count } requests need a person.
    }
mail-waiting-button = Open the queue
mail-sources-subject = Sources need attention
mail-sources-what = Sources that need attention: { $count }. This mail comes once a day for as long as any does.
mail-sources-button = See them all
mail-test-subject = Test mail from dealsforme
mail-test-what = An admin asked for this mail. Since you are reading it, the site’s mail gets through.

## Accounts

mail-signup-subject = Finish signing up for dealsforme
mail-signup-why = Someone gave this address to sign up for dealsforme. The account is made once you have chosen a password.
mail-known-subject = You already have a dealsforme account
mail-known-why = Someone gave this address to sign up for dealsforme, but it has an account already. Log in as before or, if you have forgotten the password, choose a new one.
mail-reset-subject = Reset your dealsforme password
mail-reset-why = Someone asked to reset the password of your dealsforme account.
mail-password-button = Choose a password
mail-password-terms = The link can be used once, within { $lifetime }. If this was not you, ignore this mail and nothing will change.
mail-deal-published-subject = Your deal is published
mail-deal-accepted-subject = Your deal is in the lists now
mail-deal-refused-subject = Your deal was refused
mail-deal-waiting-subject = The decision on your deal was taken back
mail-deal-expired-subject = Your deal was marked as expired
mail-deal-taken_down-subject = Your deal was taken down
mail-deal-replaced-subject = Your deal was replaced by another
mail-change-accepted-subject = Your change was accepted
mail-change-refused-subject = Your change was refused
mail-change-waiting-subject = The decision on your change was taken back
mail-ban-subject = Your dealsforme account was banned
mail-ban-what = We have banned your account. You are logged out and cannot log in again. This is why:
mail-ban-effects = Your alerts stop. The ban removes none of your deals; if we remove one, you get a mail about it. For a copy of your data, or to have it erased, write to { $contact }.
mail-ban-objection = If you think that the ban is wrong, write to { $contact } from this address. A person will look at it again.
mail-ban-lifted-subject = The ban on your dealsforme account is lifted
mail-ban-lifted-what = We have lifted the ban. You can log in again with your password.
statement-scope = This applies on the whole site and in every country, and has no end date.
statement-ground-terms = The ground is our terms, in what they say about moderation.
statement-ground-false_price = The ground is the rule in our terms against prices that the shop does not ask and offers that are no discount.
statement-ground-spam = The ground is the rule in our terms against spam, hidden advertising and deals that we have already.
statement-ground-abuse = The ground is the rule in our terms against voting from several accounts and knowingly false reports or notices.
statement-ground-illegal = The ground is that we consider the content illegal, for the reason given above. Our terms do not allow illegal content.
statement-trigger-own_initiative = We looked into it on our own initiative, not after a notice.
statement-trigger-program = We looked into it because a program had held what you sent for a moderator, not after a notice.
statement-trigger-report = We looked into it because a member or a shop asked us to.
statement-trigger-notice = We looked into it after a notice of illegal content.
statement-person = A person made the decision, not a program.
statement-replaced = Under our terms a program chooses which of two deals for the same product is shown. You have broken no rule.
statement-redress = You have six months for that, and it costs nothing. You can also go to court, or complain to your country’s Digital Services Coordinator.
statement-terms = Our terms: { $terms }

## A watched product

watch-mail-subject = Now { $price }: { $title }
watch-mail-reached = A product that you watch has reached your target of { $target }.
watch-mail-fallen = The price of a product that you watch has fallen.
watch-mail-unsubscribe = Stop the mail for this product
