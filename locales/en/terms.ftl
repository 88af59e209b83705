## The imprint

imprint-name = Operator
imprint-address = Postal address
imprint-email = Email
imprint-phone = Telephone
imprint-register = Register
imprint-vat = VAT number
imprint-contact = That email address is our point of contact for users and for authorities under articles 11 and 12 of the Digital Services Act. A person reads it. You can write in English, Italian, Spanish or French.

## Above the notice form

notice-lead = Anybody can tell us of content on this site that they believe is illegal, under article 16 of the Digital Services Act. You need no account.
notice-how = We confirm receipt, a person decides, and we tell you the decision and how to contest it. In any { $cap-window } we take { $cap-email } notices from one email address and { $cap-ip } from one IP address; for more, write to { $contact }. If somebody is in danger, call the police.

## The terms

terms-lead = These terms apply between you and **{ $controller }** when you make an account. Last changed: { $terms-date }.
terms-service-title = What this site is
terms-service = We list discounts that we read from shops or that members send in. The site is free. We sell nothing: you buy from the shop, on its terms.
terms-prices = A price is what we or a member last saw, and it may have changed or been misread. Check it at the shop. A verdict says what our own record shows, and never that a shop acted unlawfully.
terms-account-title = Your account
terms-account = You must be 16 or older. Keep one account, and keep its password to yourself. You can delete it at any time in your settings, which ends this contract.
terms-licence = You allow us to show the deals that you send in, free of charge, on this site and in its feeds, mail and API, and to correct them. Published deals stay after you leave, with nothing that ties them to you.
terms-rules-title = What is not allowed
terms-rules = You can send in up to { $deals-per-day } deals a day. These are not allowed:
terms-rule-legal = Anything illegal, such as counterfeit or banned goods, fraud, threats, or words and data that infringe somebody’s rights.
terms-rule-true = Prices that the shop does not ask, and offers that are no discount.
terms-rule-spam = Spam, hidden advertising, and deals that we have already.
terms-rule-votes = Voting from several accounts, and reports or notices that you know to be false.
terms-moderation-title = How we moderate
terms-automatic = **A program** checks that a deal’s link responds, turns away duplicates and the deals of shops that were taken down, and ends deals whose time is up. It holds a deal for a moderator when something is in doubt, such as a link that fails, a very large discount, or a shop that asked us to send no requests. Of two deals for the same product, it chooses the one that is shown.
terms-people = **People** decide on held deals, members’ reports and notices. We do not read every deal before it is published. We weigh the rights of all concerned, and do no more than is needed.
terms-measures = They can correct, merge, end or remove a deal, take down a shop’s deals at its request, and ban an account that breaks these rules gravely or repeatedly. A ban lasts until we lift it, and removes none of the account’s deals.
terms-notices = **Anybody** can report illegal content, without an account, and is told of our decision.
terms-objecting-title = Reasons, and how to object
terms-reasons = If we refuse or remove a deal of yours, or ban your account, we mail you what we did and why: the facts, the ground in these terms or in the law, whether a notice led to it, and whether a program took part.
terms-objecting = To object, write to **{ $contact }** within six months. It costs nothing, a person looks again, and we undo a decision that was wrong. You can also go to court, or complain to your country’s Digital Services Coordinator.
terms-ranking-title = How we rank deals
terms-rank-groups = **Our verdict counts most.** In the default order, real reductions come first, then those that we cannot verify, then slight ones, and last those that our record speaks against.
terms-rank-within = Within each group, a deal stands higher the newer it is, the more votes it has and the more it saves, and if it has a picture. We mix the shops, and keep places for members’ deals.
terms-rank-others = You can choose another order and filter any list. A search also weighs how well the words match. No payment affects the order, and it is not tailored to you, apart from the country that is chosen.
terms-changes-title = Changes, and your legal rights
terms-changes = We tell members of any significant change to these terms before it applies. If you do not agree to it, you can delete your account.
terms-law = Nothing here takes away a right that the law of your country gives you as a consumer.
