## Logging in

login-link = Accedi
login-title = Accedi
login-email = Indirizzo email
login-password = Password
login-button = Accedi
logout-button = Esci
