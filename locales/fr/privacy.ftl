## What an account stores

account-kept-ban = Si notre équipe suspend le compte : depuis quand.
account-kept-link = Pour chaque lien que nous vous envoyons pour choisir un mot de passe : votre adresse, la page où vous alliez, une empreinte irréversible du lien et son expiration. Il est supprimé une fois utilisé ou expiré.
account-kept-deal = Les offres que vous proposez et vos modifications : ce que vous avez saisi et quand, une empreinte de l’adresse pour repérer les doublons, le motif d’une attente et la décision du modérateur, et si nous vous l’avons envoyée par e-mail. Une offre publiée n’indique jamais qui l’a proposée.
account-kept-vote = Vos votes. Une offre n’en affiche que la somme.
account-kept-report = Vos signalements d’offres : le motif, votre note, la date d’envoi et celle de leur traitement par un modérateur.
account-kept-search = Vos recherches enregistrées, avec leur langue et leurs dates ; les offres déjà envoyées, avec prix et date, pour ne pas répéter une offre au même prix ; et une empreinte irréversible de chaque lien de désabonnement.
account-kept-watch = Les produits que vous suivez : la taille ou la couleur, le pays dont les boutiques comptent si vous en avez choisi un, le prix souhaité, le prix auquel nous comparons et sa date, la langue, depuis quand, si les e-mails sont activés, et une empreinte irréversible de chaque lien de désabonnement. Suivre un produit n’envoie aucune requête à la boutique.
account-kept-account = Votre adresse e-mail, une empreinte de votre mot de passe (Argon2id), votre rôle, votre langue et la date de votre inscription.
account-kept-terms = La date à laquelle vous avez accepté les conditions d’utilisation.
account-kept-login = Pour chaque session, une empreinte irréversible de son cookie et son expiration. Une session dure { $session-lifetime } et ne contient ni votre adresse IP ni votre navigateur.
account-kept-check = Les liens que vous nous faites vérifier : l’adresse, l’heure, si elle a répondu, son code de statut et où elle a mené. Une vérification qui n’a donné lieu à aucune offre est supprimée après { $link-check-record }.

## The notice

privacy-lead = Vous pouvez consulter toutes les offres sans compte. Cette politique dit ce que nous conservons sur les personnes, à quel titre, qui le voit, et ce que vous pouvez nous demander en vertu du règlement général sur la protection des données (RGPD).
privacy-controller-title = Qui est responsable
privacy-controller = Le responsable du traitement est **{ $controller }**. Pour tout ce qui touche à cette politique, écrivez à **{ $contact }**.
privacy-bases-title = Finalités et bases légales
privacy-basis-visit = **Visite.** Nous utilisons votre adresse IP pour vous envoyer la page et freiner les abus, sans la conserver. La base est notre intérêt légitime à un site sûr et en état de marche (article 6, paragraphe 1, point f).
privacy-basis-account = **Votre compte,** avec vos offres, vos votes et les alertes que vous demandez. La base est le contrat que vous concluez avec nous en acceptant les conditions (article 6, paragraphe 1, point b).
privacy-basis-moderation = **Modération,** avec les signalements, les exclusions et le journal de l’équipe. La base est notre intérêt légitime à un site véridique et à pouvoir rendre compte des décisions (article 6, paragraphe 1, point f). Vous envoyer les motifs d’une décision est une obligation légale, prévue à l’article 17 du règlement sur les services numériques (article 6, paragraphe 1, point c).
privacy-basis-owners = **Demandes des boutiques.** Nous conservons l’adresse et le texte de l’expéditeur, et une empreinte à clé de l’adresse IP, jusqu’à { $owner-request-record } après la clôture de la demande. La base est l’intérêt légitime, le nôtre et celui de la boutique, à n’agir que pour qui l’exploite (article 6, paragraphe 1, point f).
privacy-basis-notices = **Signalements de contenu illicite.** Nous conservons les mêmes données, et le nom de l’expéditeur, aussi longtemps. La base est notre obligation légale au titre de l’article 16 du règlement sur les services numériques (article 6, paragraphe 1, point c).
privacy-basis-shops = **Les noms et les prix des boutiques** proviennent de leurs pages et flux publics, et peuvent concerner une personne qui vend sous son propre nom. La base est l’intérêt légitime, le nôtre et celui des acheteurs, à une information exacte sur les prix (article 6, paragraphe 1, point f).
privacy-required = Aucune loi ne vous oblige à nous fournir quoi que ce soit, mais sans adresse e-mail nous ne pouvons ni créer un compte ni vous répondre. Nous ne faisons pas de profilage, et aucun programme ne prend à votre sujet de décision aux effets juridiques ou analogues.
privacy-sources-title = Ce que nous apprenons par d’autres
privacy-source-reports = **Un signalement** peut parler de vous ou de votre offre. Il vient d’un membre, d’une boutique ou de toute autre personne, et il est conservé avec son compte ou sa demande. Notre e-mail sur une décision n’en nomme pas l’auteur.
privacy-source-address = **Votre adresse e-mail** peut être saisie par quelqu’un d’autre dans l’un de nos formulaires. Elle ne sert qu’aux e-mails liés à ce formulaire, et nous la conservons comme si vous l’aviez donnée.
privacy-source-shops = **Si vous tenez une boutique,** nous tirons son nom, son domaine, ses produits et ses prix de ses pages publiques, d’un flux ou de nos membres. Nous les publions avec nos verdicts. La page destinée aux boutiques dit combien de temps nous les conservons.
privacy-kept-title = Ce que contient un compte
privacy-kept-intro = Ces données ne servent qu’à faire fonctionner votre compte et à modérer le site. Sauf durée indiquée, elles restent jusqu’à la suppression du compte.
privacy-others-title = Qui d’autre y a accès
privacy-staff = Notre équipe voit votre adresse, ainsi que les offres et signalements que vous envoyez. Ses décisions sont consignées dans un journal. Ce journal garde le motif et le fondement d’un refus ou d’une exclusion tant que le site existe, sous le numéro de l’offre ou du compte.
privacy-shops = Une vérification de lien part de notre serveur : la boutique voit l’adresse que vous avez indiquée, pas qui l’a indiquée. Les images des offres viennent des boutiques, qui voient donc votre adresse IP, mais pas la page que vous consultez.
privacy-mail = Un e-mail qui vous est destiné reste dans notre file d’envoi, avec votre adresse, jusqu’à sa prise en charge par notre serveur de messagerie, et { $mail-patience } au plus. S’il ne peut pas être remis, notre équipe voit l’adresse et le motif pendant { $undelivered-record }.
privacy-processors = Les prestataires qui hébergent ce site et acheminent son courrier traitent des données pour notre compte. Nous n’en vendons aucune, et n’en remettons à une autorité que si la loi l’exige. Demandez-nous qui sont ces prestataires, et si des données quittent l’Espace économique européen.
privacy-cookies = Un cookie maintient votre session, un autre retient le thème si vous en choisissez un. Il n’y a aucun traceur. Pour freiner les abus, nous comptons les tentatives par adresse IP, en mémoire seulement.
privacy-typed = Ce que vous saisissez dans un formulaire, hors mots de passe, reste dans l’historique de cet onglet du navigateur, pour qu’un retour en arrière ou un changement de langue ne perde rien. Si vous devez vous connecter entre-temps, cela attend dans le stockage du navigateur jusqu’à votre retour au formulaire ; au bout de deux heures, votre visite suivante l’efface.
privacy-rights-title = Vos droits
privacy-rights = Vous pouvez demander l’accès à vos données, leur rectification, leur effacement, la limitation de leur traitement et leur portabilité (articles 15 à 20). Écrivez à **{ $contact }**. C’est gratuit, et nous répondons sous un mois.
privacy-export = Dans vos paramètres, vous pouvez **télécharger** vos données en un seul fichier.
privacy-delete = Vous pouvez aussi y **supprimer** le compte, immédiatement. Restent les offres publiées et les vérifications de liens, sans plus être rattachées à vous, ainsi que le journal de notre équipe. Tout le reste de la liste ci-dessus est effacé.
privacy-object-title = Votre droit d’opposition
privacy-object = Vous pouvez vous **opposer** à tout moment, pour des raisons tenant à votre situation, à ce que nous fondons sur un intérêt légitime (article 21). Écrivez à **{ $contact }**. Nous cessons alors, sauf si nous démontrons des motifs impérieux qui l’emportent sur vos intérêts, ou si les données nous sont nécessaires pour un droit en justice.
privacy-complain = Vous pouvez **adresser une réclamation** à une autorité de contrôle, notamment là où vous résidez ou travaillez (article 77). { $authority }
privacy-authority = Celle dont nous relevons est { $name }.
privacy-owners = Ce que nous conservons des boutiques et de leurs responsables
