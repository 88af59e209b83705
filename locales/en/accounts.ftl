## Logging in

login-title = Log in
login-email = Email address
login-password = Password
login-button = Log in
login-forgotten = Forgot your password?
login-sign-up = No account yet? Sign up

## Asking for a link

signup-title = Sign up
signup-lead = With an account you can send in deals, vote and save searches. We mail you a link, and you then choose your password.
signup-sent = We are sending a link to { $email }. Open it within { $lifetime }. If nothing arrives, look in your spam folder.
signup-login = Already have an account? Log in
reset-title = Reset your password
reset-lead = Give the address of your account, and we mail you a link to choose a new password.
reset-sent = If { $email } has an account, a link is on its way. Open it within { $lifetime }.
reset-login = Back to the login
link-button = Mail me the link
privacy-link = What we store
problem-links-capped = Several links were asked for this address lately. Use one that has arrived, or try again in an hour.

## Choosing a password

password-new = New password
password-hint = At least { $least } characters. A few unrelated words make a good one.
choose-first-title = Choose your password
choose-first-lead = One more step, and { $email } has an account.
choose-first-button = Create my account
terms-accept = I accept the terms.
terms-apply = By sending a deal you accept our terms.
choose-again-title = Choose a new password
choose-again-lead = This replaces the password of { $email }, and logs it out on every other device.
choose-again-button = Save the password
choose-done = Your password is saved, and you are logged in.
field-error-too-short = This is too short. Use at least { $least } characters.
field-error-wrong-password = This is not your password.

## Settings

settings-lead = You are logged in as { $email }.
change-title = Password
change-current = Current password
change-button = Change the password
change-done = Your password is changed, and every other device is logged out.
export-title = Your data
export-lead = One JSON file with your account, deals, link checks, votes, reports and saved searches.
export-button = Download my data
delete-title = Delete the account
delete-lead = This happens at once and cannot be undone. Your published deals stay, with nothing that ties them to you.
delete-password = Your password, to confirm
delete-button = Delete my account for good
delete-done = Your account is deleted.
