## The dashboard's frame. Its views are worded on the server, from moderation.ftl

dashboard-needs-script = Sans JavaScript, vous pouvez lire cette page, mais ses boutons ne fonctionnent pas.
dashboard-working = Un instant…
dashboard-save-first = Les réglages ci-dessous ont changé. Enregistrez-les ou abandonnez-les d’abord.
dashboard-discard = Abandonner les modifications
dashboard-preview = Aperçu
dashboard-new-rows = Nouvelles lignes : { $count }
dashboard-update-list = Actualiser la liste
dashboard-search = Rechercher
dashboard-cancel = Annuler
dashboard-close = Fermer ce message
dashboard-tick-all = Toutes sur cette page
dashboard-ticked = Sélection : { $count }
dashboard-keys = Touches : J et K pour se déplacer, la lettre d’un bouton pour l’actionner, Ctrl+Entrée pour confirmer, X pour sélectionner, / pour rechercher.

## The first admin

setup-title = Créer le premier administrateur
setup-lead = Ce lien ne sert qu’une fois. À chaque démarrage sans administrateur, le site en affiche un nouveau.
setup-button = Créer le compte

## Refusals

action-error-overtaken = Rien n’a été modifié : quelqu’un s’en est déjà occupé.
action-error-stale = Rien n’a été modifié. { $changes }
action-error-own-account = Seul un autre administrateur peut faire cela sur votre compte.
action-error-row = Rien n’a été importé. Ligne { $row } (« { $cell } ») : { $field_error }
action-error-which-column = Rien n’a été importé. Quelle colonne contient les boutiques, « { $one } » ou « { $other } » ? Intitulez-la « domain », ou « url » pour des sources.
action-error-mail = L’e-mail n’est pas parti : { $reason }
field-error-staff-schedule = Le calendrier demande cinq champs cron, par exemple 0 6 * * *.
field-error-staff-never_due = Le calendrier indique une date qui n’arrive jamais.
field-error-staff-time_zone = Le fuseau horaire doit être un nom comme Europe/Paris, ou UTC.
field-error-staff-language_tag = La langue doit être un code comme fr ou pt-BR.
field-error-staff-country = Le pays doit être un code de deux lettres, comme FR.
field-error-staff-selector = Ce sélecteur CSS n’est pas utilisable.
field-error-staff-known_source = Une autre source a déjà cette adresse.
field-error-staff-unknown_deal = Aucune offre issue d’une source n’a ce numéro. L’offre d’un membre ne peut pas être fusionnée.
field-error-staff-same_deal = C’est cette offre, ou elle y a déjà été fusionnée.
field-error-staff-other_shop = Cette offre n’a pas été lue dans cette boutique.
field-error-staff-file_too_large = La limite est de 10 Mo. La ligne de commande accepte des fichiers plus gros.
field-error-staff-file_changed = Le fichier a été modifié ou déplacé. Choisissez-le à nouveau.
field-error-staff-too_many_rows = La limite est de 50 000 lignes. Scindez le fichier.
field-error-staff-not_text = Il s’agit d’un classeur ou d’un autre fichier binaire. Enregistrez-le en CSV.
field-error-staff-endless_row = Elle ouvre un guillemet jamais refermé, ou dépasse 1 Mo.
field-error-staff-undecodable = Elle contient des octets illisibles dans l’encodage du fichier. Enregistrez-le en « CSV UTF-8 ».
field-error-staff-no_rows = Il n’y a rien à importer. Choisissez un fichier ou collez une liste.
field-error-staff-extra_cells = Cette cellule n’a pas d’en-tête. Ajoutez une ligne d’en-tête, ou mettez entre guillemets les adresses contenant une virgule.
field-error-staff-several_domains = La ligne contient un second domaine parmi d’autres cellules. Intitulez la bonne colonne « domaine ».
field-error-staff-section = Cette rubrique ne peut pas être exclue : elle contient l’adresse de la source, ou trop de rubriques le sont déjà.
field-error-staff-feed_too_large = Le fichier dépasse 4 Go. Compressez-le avec gzip.
field-error-staff-invalid_feed = Le fichier est refusé. Rien n’a été chargé et aucune offre n’a pris fin.
field-error-staff-upload_broken = L’envoi a été interrompu. Renvoyez le fichier.
field-error-staff-load_under_way = Un autre fichier est en cours de chargement dans cette source.
field-error-staff-not_approved = Approuvez d’abord la source. D’ici là, un fichier peut seulement être vérifié.
field-error-staff-barred_shop = La boutique du fichier est sur la liste d’exclusion, ou ses offres ont été retirées.
field-error-staff-still_listed = Le domaine est sur la liste d’exclusion. Retirez d’abord cette inscription, avec son motif.
