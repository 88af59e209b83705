## Every page

skip-to-content = Skip to the content
nav-sections = Sections
nav-deals = Deals
nav-shops = Shops
nav-look-up = Check a price
nav-owners = For shop owners
nav-languages = Language
login-link = Log in
login-in-new-tab = Log in in a new tab, then send this form again
account-link = Account
settings-title = Settings
logout-button = Log out
submit-title = Submit a deal
own-deals-title = Your deals
alerts-title = Your alerts
dashboard-link = Moderation
theme-light = Switch to the light theme
theme-dark = Switch to the dark theme
footer-operator = Run by { $operator }
footer-crawler = Our crawler, and how to stop it
imprint-title = Imprint
terms-title = Terms
privacy-title = Privacy notice
footer-notice = Report illegal content
verdicts-link = How we check discounts
demo-notice = Demo: shops and past prices are made up.
loading = Loading…
not-found-title = This page does not exist
not-found-text = The address may be mistyped, or the page may have been removed.

## Formats

price-with-sign = { $currency }{ $amount }
price-with-code = { $currency }{ "\u00A0" }{ $amount }
percent = { $number }%
megabytes = { $number }{ "\u00A0" }MB
list-and = { $first } and { $last }
duration-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
duration-minutes = { $count } minutes
duration-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
duration-days = { $count } days
date = { $day } { $month } { $year }
date-and-time = { $date }, { $time } UTC
month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }

## Refusals

problem-title = This page cannot be shown
problem-link-title = This link does not work
problem-new-link = Ask for a new link
problem-answer-title = This was the answer to a form
problem-answer = It cannot be opened a second time, and opening it has changed nothing. To see how a request stands, open its status page or the link in our mail.
problem-invalid = Nothing was sent. Please correct the marked fields.
problem-capped-domain = We have reached today’s limit of requests for this domain, so this one was not taken.
problem-capped-email = We have reached today’s limit of requests for this email address, so this one was not taken.
problem-capped-ip = We have reached today’s limit of requests from your connection, so this one was not taken.
problem-capped-way-on = Links that we have already mailed still work. To reach a person, write to { $contact }.
problem-wrong-login = The email address or the password is wrong.
problem-login-needed = Please log in first.
problem-too-fast = That was too many attempts in a short time. Please wait a minute and try again.
problem-unknown-link = We do not recognise this link. Mail programs sometimes cut long links, so check that you opened all of it.
problem-expired-link = This link has expired. You can ask for a new one.
problem-bad-request = We could not understand this request. Please reload the page and try again.
problem-too-large = That is more than we can take in one request.
problem-forbidden = You are not allowed to do that.
problem-unavailable = Something went wrong on our side. Please try again in a moment.
problem-offline = We could not be reached. Check your connection and try again.

field-error-missing = Please fill in this field.
field-error-too-long = This is too long. The limit is { $most } characters.
field-error-not-a-web-address = Enter an address such as https://shop.example/sale, or a path such as /sale.
field-error-domain-empty = Enter your shop’s domain, such as shop.example.
field-error-domain-too-long = This is too long for a domain.
field-error-domain-several = Enter one domain at a time. Its subdomains are included.
field-error-domain-ip-address = This is an IP address. Enter the shop’s domain instead.
field-error-domain-email-address = This is an email address. Enter only the shop’s domain here.
field-error-domain-malformed = This does not look like a domain. It should look like shop.example.
field-error-domain-public-suffix = Many unrelated sites share this ending. Enter your shop’s full domain.
field-error-email-empty = Enter your email address.
field-error-email-too-long = This is too long for an email address.
field-error-email-several = Enter one email address only.
field-error-email-malformed = This does not look like an email address. It should look like name@shop.example.
field-error-proves-nothing = This address does not prove the domain. Use one on the domain itself, or on the domain above it.
