## What an account stores

account-kept-ban = Si notre équipe suspend le compte : depuis quand.
account-kept-link = Pour chaque lien que nous vous envoyons pour choisir un mot de passe : votre adresse, la page où vous alliez, une empreinte irréversible du lien et son expiration. Il est supprimé une fois utilisé ou expiré.
account-kept-deal = Les offres que vous proposez et vos modifications : ce que vous avez saisi et quand, une empreinte de l’adresse pour repérer les doublons, le motif d’une attente et la décision du modérateur, et si nous vous l’avons envoyée par e-mail. Une offre publiée n’indique jamais qui l’a proposée.
account-kept-vote = Vos votes. Une offre n’en affiche que la somme.
account-kept-report = Vos signalements d’offres : le motif, votre note, la date d’envoi et celle de leur traitement par un modérateur.
account-kept-search = Vos recherches enregistrées, avec leur langue et leurs dates ; les offres déjà envoyées, avec prix et date, pour ne pas répéter une offre au même prix ; et une empreinte irréversible de chaque lien de désabonnement.
account-kept-watch = Les produits que vous suivez : le prix souhaité, le prix auquel nous comparons, la langue, depuis quand, si les e-mails sont activés, et une empreinte irréversible de chaque lien de désabonnement. Suivre un produit n’envoie aucune requête à la boutique.
account-kept-account = Votre adresse e-mail, une empreinte de votre mot de passe (Argon2id), votre rôle, votre langue et la date de votre inscription.
account-kept-login = Pour chaque session, une empreinte irréversible de son cookie et son expiration. Une session dure { $session-lifetime } et ne contient ni votre adresse IP ni votre navigateur.
account-kept-check = Les liens que vous nous faites vérifier : l’adresse, l’heure, si elle a répondu, son code de statut et où elle a mené. Une vérification qui n’a donné lieu à aucune offre est supprimée après { $link-check-record }.

## The notice

privacy-title = Politique de confidentialité
privacy-link = Ce que nous conservons
privacy-lead = Vous pouvez consulter toutes les offres sans compte. Voici ce que nous conservons si vous en créez un, qui le voit, et comment le reprendre.
privacy-kept-title = Ce que contient un compte
privacy-kept-intro = Ces données ne servent qu’à faire fonctionner votre compte et à modérer le site. Sauf durée indiquée, elles restent jusqu’à la suppression du compte.
privacy-others-title = Qui d’autre y a accès
privacy-staff = Notre équipe voit votre adresse, ainsi que les offres et signalements que vous envoyez. Ses décisions sont consignées dans un journal.
privacy-shops = Une vérification de lien part de notre serveur : la boutique voit l’adresse que vous avez indiquée, pas qui l’a indiquée. Les images des offres viennent des boutiques, qui voient donc votre adresse IP, mais pas la page que vous consultez.
privacy-mail = Un e-mail qui vous est destiné reste dans notre file d’envoi, avec votre adresse, jusqu’à sa prise en charge par notre serveur de messagerie, et { $mail-patience } au plus. S’il ne peut pas être remis, notre équipe voit l’adresse et le motif pendant { $undelivered-record }.
privacy-cookies = Un cookie maintient votre session, un autre retient le thème si vous en choisissez un. Il n’y a aucun traceur. Pour freiner les abus, nous comptons les tentatives par adresse IP, en mémoire seulement.
privacy-rights-title = Reprendre vos données
privacy-export = Dans vos paramètres, vous pouvez **télécharger** vos données en un seul fichier.
privacy-delete = Vous pouvez aussi y **supprimer** le compte, immédiatement. Restent les offres publiées et les vérifications de liens, sans plus être rattachées à vous, ainsi que le journal de notre équipe. Tout le reste de la liste ci-dessus est effacé.
privacy-owners = Ce que nous conservons des boutiques et de leurs responsables
