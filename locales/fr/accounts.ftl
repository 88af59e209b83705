## Logging in

login-title = Connexion
login-email = Adresse e-mail
login-password = Mot de passe
login-button = Se connecter
login-forgotten = Mot de passe oublié ?
login-sign-up = Pas encore de compte ? Inscrivez-vous

## Asking for a link

signup-title = Créer un compte
signup-lead = Avec un compte, vous pouvez proposer des offres, voter et enregistrer des recherches. Nous vous envoyons un lien par e-mail, puis vous choisissez votre mot de passe.
signup-sent = Nous envoyons un lien à { $email }. Ouvrez-le sous { $lifetime }. Si rien n’arrive, regardez dans vos courriers indésirables.
signup-login = Déjà un compte ? Connectez-vous
reset-title = Réinitialiser le mot de passe
reset-lead = Indiquez l’adresse de votre compte : nous vous enverrons un lien pour choisir un nouveau mot de passe.
reset-sent = Si un compte existe pour { $email }, un lien est en route. Ouvrez-le sous { $lifetime }.
reset-login = Retour à la connexion
link-button = M’envoyer le lien
privacy-link = Ce que nous conservons
problem-links-capped = Plusieurs liens ont été demandés récemment pour cette adresse. Utilisez-en un déjà reçu, ou réessayez dans une heure.

## Choosing a password

password-new = Nouveau mot de passe
password-hint = Au moins { $least } caractères. Quelques mots sans rapport entre eux font très bien l’affaire.
choose-first-title = Choisissez votre mot de passe
choose-first-lead = Plus qu’une étape pour créer le compte de { $email }.
choose-first-button = Créer mon compte
terms-accept = J’accepte les conditions d’utilisation.
terms-apply = En envoyant une offre, vous acceptez nos conditions d’utilisation.
choose-again-title = Choisissez un nouveau mot de passe
choose-again-lead = Il remplace celui de { $email } et déconnecte tous les autres appareils.
choose-again-button = Enregistrer le mot de passe
choose-done = Votre mot de passe est enregistré et votre session est ouverte.
field-error-too-short = Il faut au moins { $least } caractères.
field-error-wrong-password = Ce mot de passe est incorrect.

## Settings

settings-lead = Votre session est ouverte avec l’adresse { $email }.
change-title = Mot de passe
change-current = Mot de passe actuel
change-button = Changer le mot de passe
change-done = Votre mot de passe est changé, et tous les autres appareils sont déconnectés.
export-title = Vos données
export-lead = Un seul fichier JSON avec votre compte, vos offres, vérifications de liens, votes, signalements et recherches enregistrées.
export-button = Télécharger mes données
delete-title = Supprimer le compte
delete-lead = La suppression est immédiate et définitive. Vos offres publiées restent, sans rien qui les rattache à vous.
delete-password = Votre mot de passe, pour confirmer
delete-button = Supprimer définitivement mon compte
delete-done = Votre compte est supprimé.
