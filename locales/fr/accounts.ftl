## Logging in

login-link = Connexion
login-title = Connexion
login-email = Adresse e-mail
login-password = Mot de passe
login-button = Se connecter
logout-button = Déconnexion
