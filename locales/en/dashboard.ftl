## The dashboard's frame. Its views are worded on the server, from moderation.ftl

dashboard-needs-script = You can read this page without JavaScript, but its buttons need it.
dashboard-working = Working…
dashboard-save-first = The settings below have changed. Save or discard them first.
dashboard-discard = Discard changes
dashboard-preview = Preview
dashboard-new-rows = New rows: { $count }
dashboard-update-list = Update the list
dashboard-search = Search
dashboard-cancel = Cancel
dashboard-close = Close this message
dashboard-tick-all = All on this page
dashboard-ticked = Selected: { $count }
dashboard-keys = Keys: J and K move, a button’s letter presses it, Ctrl+Enter confirms, X selects, / searches.

## The first admin

setup-title = Make the first admin
setup-lead = This link works once. Each time the site starts without an admin, it prints a new one.
setup-button = Create the account

## Refusals

action-error-overtaken = Nothing was changed: this has been dealt with already.
action-error-stale = Nothing was changed. { $changes }
action-error-own-account = Only another admin can do this to your account.
action-error-row = Nothing was imported. Row { $row } (“{ $cell }”): { $field_error }
action-error-which-column = Nothing was imported. Which column has the shops, “{ $one }” or “{ $other }”? Give it the heading “domain”, or “url” for sources.
action-error-mail = The mail was not sent: { $reason }
field-error-staff-schedule = The calendar needs five cron fields, such as 0 6 * * *.
field-error-staff-never_due = The calendar names a date that never comes.
field-error-staff-time_zone = The time zone must be a name such as Europe/London, or UTC.
field-error-staff-language_tag = The language must be a code such as it or pt-BR.
field-error-staff-country = The country must be a two-letter code such as IT.
field-error-staff-selector = This is not a CSS selector that we can use.
field-error-staff-known_source = Another source has this address.
field-error-staff-unknown_deal = No deal from a source has this number. A member’s deal cannot be merged.
field-error-staff-same_deal = That is this deal, or was merged into it already.
field-error-staff-other_shop = That deal was not read from this shop.
field-error-staff-file_too_large = The limit is 10 MB. The command line takes larger files.
field-error-staff-file_changed = The file has changed or moved. Choose it again.
field-error-staff-too_many_rows = The limit is 50,000 rows. Split the file.
field-error-staff-not_text = This is a workbook or another binary file. Save it as CSV.
field-error-staff-endless_row = It opens a quote that is never closed, or is longer than 1 MB.
field-error-staff-undecodable = It has bytes that are no text in the file’s encoding. Save the file as “CSV UTF-8”.
field-error-staff-no_rows = There is nothing to import. Choose a file or paste a list.
field-error-staff-extra_cells = No header names this cell. Add a header row, or put an address that has a comma in quotes.
field-error-staff-several_domains = The row has a second domain among other cells. Head the right column “domain”.
field-error-staff-section = That section cannot be left out: it holds the source’s own address, or too many are left out already.
field-error-staff-feed_too_large = The file is over 4 GB. Compress it with gzip.
field-error-staff-invalid_feed = The file is refused. Nothing was loaded, and no deal has ended.
field-error-staff-upload_broken = The upload was interrupted. Send the file again.
field-error-staff-load_under_way = Another file is being loaded into this source.
field-error-staff-not_approved = Approve the source first. Until then a file can only be checked.
field-error-staff-barred_shop = The file’s shop is on the do-not-fetch list or taken down.
field-error-staff-still_listed = The domain is on the do-not-fetch list. Remove that entry first, with its reason.
