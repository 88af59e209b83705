## A shop proposes a source

join-title = Propose your shop
join-description = Have dealsforme read your shop’s catalogue or product feed.
join-lead = If we know your prices before you reduce them, we can show that your reductions are real. It costs nothing, and you can stop us at any time. Sending this form causes no request to your shop: our staff decide first.
join-url = Address of your shop or feed
join-url-hint = The home page proposes your whole catalogue. Any other address proposes that feed or list.
join-note = Note (optional)
join-note-hint = For example, sections to leave out, or that you would rather send a file. Up to { $most } characters.
join-email-hint = An address on the shop’s domain gets a link to confirm. With any other, our staff see the proposal as unproved.
join-button = Send the proposal
join-confirm-title = Propose { $domain }?
join-confirm-what = Pressing the button sends this proposal to our staff in the name of **{ $domain }**.
join-received-title = We have your proposal for { $domain }
join-received-what = Our staff will look at it, and may read a few pages by hand to see how they come out. We will mail you the decision.
join-accepted-title = Your proposal for { $domain } was accepted
join-accepted-what = Our staff have approved it as a source. To call a reduction real, we must first have seen the earlier price for some weeks.
join-declined-title = Your proposal for { $domain } was declined
join-declined-what = A person looked at the proposal and did not accept it.
join-while-listed = **{ $entry }** is on the do-not-fetch list, and a proposal does not change that. We read nothing there unless our staff remove the entry.

## A shop asks for a correction

correct-title = Ask for a correction
correct-description = A shop can ask dealsforme to correct a price or a verdict.
correct-lead = If we show a wrong price or verdict for your shop, tell us. A person compares your words with what we read, corrects what was misread, and replies.
correct-url = Address of the deal or product
correct-url-hint = Its page on this site, or the product’s page in your shop.
correct-note = What is wrong?
correct-note-hint = Name the price and the dates, and what was right. It is not published. Up to { $most } characters.
correct-email-hint = An address on the shop’s domain gets a link to confirm. With any other, our staff see the request as unproved.
correct-button = Send the request
correct-confirm-title = Ask for this correction?
correct-confirm-what = Pressing the button sends this request to our staff in the name of **{ $domain }**. If it is about a deal, that will then say that the shop has asked for a review.
correct-received-title = We have your request for a correction
correct-received-what = A person will compare it with the prices that we read at **{ $domain }**, and reply by mail.
correct-is-public = If it is about a deal, that says until then that the shop has asked for a review.
correct-accepted-title = We have made a correction for { $domain }
correct-accepted-what = A person looked at your request and changed what we show.
correct-declined-title = We have kept the prices that we read at { $domain }
correct-declined-what = A person compared your request with what we read, and changed nothing.

## On a deal's page

review-open = The shop asked for a review of this deal on { $asked }. We are looking into it.
review-corrected = At the shop’s request we reviewed this deal, and corrected it on { $decided }.
review-kept = At the shop’s request we reviewed this deal, and kept its prices on { $decided }.
review-ask = Is this your shop? Ask for a correction

## Anybody reports illegal content

notice-title = Report illegal content
notice-description = Tell us of content on this site that you believe is illegal. You need no account.
notice-url = Address of the content
notice-url-hint = The exact page on this site. Name any further ones in your explanation.
notice-note = Why is it illegal?
notice-note-hint = Say which part you mean and, if you can, which law or right it breaks. Up to { $most } characters.
notice-about-abuse = It concerns the sexual abuse or exploitation of children. I may then leave my name and address empty.
notice-name = Your name, or your organisation’s
notice-email-hint = We confirm receipt there, and send you our decision.
notice-good-faith = I believe in good faith that what I state here is accurate and complete.
notice-button = Send the notice
notice-for-shops = A wrong price at your shop? Ask for a correction
notice-received-title = We have received your notice
notice-received-what = A person will look at the content that was reported as illegal, and decide. No program decides in their place.
notice-accepted-title = We have acted on your notice
notice-accepted-what = A person looked at the content, and removed or changed it. No automated means were used.
notice-declined-title = We have not upheld your notice
notice-declined-what = A person looked at the content, and did not find it illegal. No automated means were used.
notice-redress = To contest this decision, write to { $contact }, and a person will look again. You can also go to court, or complain to your country’s Digital Services Coordinator.

## For several of those

inquiry-unproved = Your address does not prove **{ $domain }**, so our staff cannot take this as the shop’s word. You can send it again from an address on the domain, or add the record below.
inquiry-object = If you disagree or anything is still open, write to { $contact }.
inquiry-not-yours = If these are not your words, close this page and nothing will happen.
field-error-no_deal_here = We know no deal or product at this address. Open its page on this site and copy that address.
field-error-not_our_page = This is not a page of this site. We can act only on what we show ourselves.
field-error-no_content = Paste a page or feed, or choose a file that is not empty.
field-error-unticked = Please tick this box to go on.

## The preview of a page

preview-title = See how we would read a page
preview-lead = Paste or upload a page or a product feed, and see what our crawler’s own code finds in it, and why. Nothing is fetched, and nothing is stored.
preview-url = The address that it comes from
preview-url-hint = We need it to complete the links, and do not request it.
preview-content = The page’s source, or the feed’s text
preview-file = Or a file
preview-limits = HTML, XML, JSON or CSV, also as .gz, of up to { $most }. Like the crawler, we read the first { $read }. Up to { $rate } tries a minute.
preview-button = Show what you would read
preview-done = This is what we would read. We have kept none of it.

## The operator's pages, for search engines

imprint-description = Who runs this site, and how to reach them.
terms-description = The rules for members, and how we moderate and rank deals.
privacy-description = What we store about people, on which legal basis, and your rights.
