## What an account stores

account-kept-ban = Si notre équipe suspend le compte : depuis quand.
account-kept-link = Pour chaque lien que nous vous envoyons pour choisir un mot de passe : votre adresse, une empreinte irréversible du lien et son expiration. Il est supprimé une fois utilisé ou expiré.
account-kept-deal = Les offres que vous proposez : ce que vous avez saisi et quand, une empreinte de l’adresse pour repérer les doublons, le motif d’une attente et la décision du modérateur. Une offre publiée n’indique jamais qui l’a proposée.
account-kept-vote = Vos votes. Une offre n’en affiche que la somme.
account-kept-report = Vos signalements d’offres : le motif, votre note, la date d’envoi et celle de leur traitement par un modérateur.
account-kept-search = Vos recherches enregistrées, avec leur langue et leurs dates ; les offres déjà envoyées, pour ne pas les répéter ; et une empreinte irréversible de chaque lien de désabonnement.
