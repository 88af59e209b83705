## Saved searches

searches-title = Saved searches
searches-lead = We mail you the deals that newly match or have really fallen: at most once in { $period } for each search, never the same price twice, and never one that we know to be no saving.
searches-empty = You have not saved a search yet. Search the deals, then choose “Save this search”.
searches-save = Save this search
searches-log-in = Log in to save this search
alerts-mails = Mail is on
alerts-silent = Mail is off
alerts-stop_mail = Turn mail off
alerts-resume_mail = Turn mail on
alerts-delete = Delete
searches-done-stop_mail = You will get no more mail for that search.
searches-done-resume_mail = You will get mail for that search again.
searches-done-delete = The search is deleted.
problem-too-many-searches = You can keep { $most } searches. Delete one to save another.

## The digest

digest-subject =
    { $count ->
        [one] A new deal: { $search }
       *[other] { $count } new deals: { $search }
    }
digest-intro = New for your saved search ({ $search }):
digest-manage = Manage your alerts
digest-unsubscribe = Unsubscribe from this search
unsubscribe-title = Unsubscribe
unsubscribe-what = This stops the mail for the search that brought you here. The search stays saved.
unsubscribe-what-watch = This stops the mail for the product that brought you here.
unsubscribe-button = Stop this mail
unsubscribe-done = You will get no more mail for this search: { $search }.

## Watches

watch-title = Watch the price
watch-log-in = Log in to get a mail when it falls
watch-target = Target price
watch-target-hint = Leave it empty to hear of any real fall.
watch-shops = Where
watch-at-shop = At { $shop }
watch-in-country = At any shop: { $country }
watch-anywhere = At any shop
watch-only = Only { $label }
watch-one-variant = Only the size or colour that you chose counts.
field-error-zero-target = No price falls to 0. Enter a higher target, or leave it empty to hear of any real fall.
field-error-target-in-other-currency = Enter only the amount, in the currency of this product’s price. We convert nothing.
watch-button = Watch this product
watch-saved = You are watching this product.
watch-until = We mail you when it falls to { $target } or less.
watch-any-fall = We mail you when its price really falls.
watch-met = It is at your target or below now. We mail you when it falls further, or comes back after a rise.
watch-silent = Its mail is turned off.
watches-title = Watched products
watches-empty = You are not watching any product. You can start on the page of any product or deal.
watches-lowest = Lowest: { $offer }
watches-withdrawn = A product that is no longer shown here
watches-done-stop_mail = You will get no more mail for that product.
watches-done-resume_mail = You will get mail for that product again.
watches-done-delete = You no longer watch that product.
problem-too-many-watches = You can watch { $most } products. Delete one to watch another.
