## Saved searches

searches-title = Saved searches
searches-lead = When new deals match a saved search, we mail them to you: at most once in { $period } for each search, and never the same deal twice.
searches-empty = You have not saved a search yet. Search the deals, then choose “Save this search”.
searches-save = Save this search
searches-log-in = Log in to save this search
searches-mails = Mail is on
searches-silent = Mail is off
searches-stop_mail = Turn mail off
searches-resume_mail = Turn mail on
searches-delete = Delete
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
digest-manage = Manage your saved searches
digest-unsubscribe = Unsubscribe from this search
unsubscribe-title = Unsubscribe
unsubscribe-what = This stops the mail for the search that brought you here. The search stays saved.
unsubscribe-button = Stop this mail
unsubscribe-done = You will get no more mail for this search: { $search }.
