## Logging in

login-link = Log in
login-title = Log in
login-email = Email address
login-password = Password
login-button = Log in
logout-button = Log out
