## What an account stores

account-kept-ban = Si notre équipe suspend le compte : depuis quand.
account-kept-link = Pour chaque lien que nous vous envoyons pour choisir un mot de passe : votre adresse, une empreinte irréversible du lien et son expiration. Il est supprimé une fois utilisé ou expiré.
account-kept-deal = Les offres que vous proposez : ce que vous avez saisi et quand, une empreinte de l’adresse pour repérer les doublons, le motif d’une attente et la décision du modérateur. Une offre publiée n’indique jamais qui l’a proposée.
