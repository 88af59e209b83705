## Saved searches

searches-title = Recherches enregistrées
searches-lead = Nous vous envoyons les bons plans qui se mettent à correspondre ou qui ont vraiment baissé : au plus une fois toutes les { $period } par recherche, jamais deux fois le même prix, et jamais une offre dont nous savons qu’elle n’est pas une économie.
searches-empty = Vous n’avez encore enregistré aucune recherche. Lancez-en une, puis choisissez « Enregistrer cette recherche ».
searches-save = Enregistrer cette recherche
searches-log-in = Connectez-vous pour enregistrer la recherche
alerts-mails = E-mails activés
alerts-silent = E-mails désactivés
alerts-stop_mail = Désactiver les e-mails
alerts-resume_mail = Activer les e-mails
alerts-delete = Supprimer
searches-done-stop_mail = Vous ne recevrez plus d’e-mails pour cette recherche.
searches-done-resume_mail = Vous recevrez de nouveau des e-mails pour cette recherche.
searches-done-delete = La recherche a été supprimée.
problem-too-many-searches = Vous pouvez conserver { $most } recherches. Supprimez-en une pour en enregistrer une autre.

## The digest

digest-subject =
    { $count ->
        [one] Un nouveau bon plan : { $search }
       *[other] { $count } nouveaux bons plans : { $search }
    }
digest-intro = Du nouveau pour votre recherche enregistrée ({ $search }) :
digest-manage = Gérer vos alertes
digest-unsubscribe = Se désabonner de cette recherche
unsubscribe-title = Se désabonner
unsubscribe-what = Vous ne recevrez plus d’e-mails pour la recherche concernée. Elle restera enregistrée.
unsubscribe-what-watch = Cela arrête les e-mails pour le produit qui vous a mené ici.
unsubscribe-button = Arrêter ces e-mails
unsubscribe-done = Vous ne recevrez plus d’e-mails pour cette recherche : { $search }.

## Watches

watch-title = Suivre le prix
watch-log-in = Connectez-vous pour recevoir un e-mail quand il baisse
watch-target = Prix souhaité
watch-target-hint = Laissez vide pour être prévenu de toute vraie baisse.
watch-shops = Où
watch-at-shop = Sur { $shop }
watch-in-country = Dans toute boutique : { $country }
watch-anywhere = Dans toute boutique
watch-only = Seulement { $label }
watch-one-variant = Seule la taille ou la couleur choisie compte.
field-error-zero-target = Aucun prix ne descend à 0. Saisissez un montant plus élevé, ou laissez vide pour être prévenu de toute vraie baisse.
field-error-target-in-other-currency = Saisissez seulement le montant, dans la devise du prix de ce produit. Nous ne convertissons rien.
watch-button = Suivre ce produit
watch-saved = Vous suivez ce produit.
watch-until = Nous vous écrivons quand il baisse à { $target } ou moins.
watch-any-fall = Nous vous écrivons quand son prix baisse vraiment.
watch-met = Il est déjà au prix souhaité ou en dessous. Nous vous écrivons s’il baisse encore, ou y revient après une hausse.
watch-silent = Ses e-mails sont désactivés.
watches-title = Produits suivis
watches-empty = Vous ne suivez aucun produit. Cela se fait depuis la page d’un produit ou d’un bon plan.
watches-lowest = Le plus bas : { $offer }
watches-withdrawn = Un produit que nous n’affichons plus
watches-done-stop_mail = Vous ne recevrez plus d’e-mails pour ce produit.
watches-done-resume_mail = Vous recevrez de nouveau des e-mails pour ce produit.
watches-done-delete = Vous ne suivez plus ce produit.
problem-too-many-watches = Vous pouvez suivre { $most } produits. Supprimez-en un pour en suivre un autre.
