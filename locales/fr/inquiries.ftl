## A shop proposes a source

join-title = Proposer votre boutique
join-description = Faites lire à dealsforme le catalogue ou le flux de produits de votre boutique.
join-lead = Si nous connaissons vos prix avant leur baisse, nous pouvons montrer que vos réductions sont réelles. C’est gratuit, et vous pouvez nous arrêter à tout moment. L’envoi du formulaire ne déclenche aucune requête vers votre boutique : notre équipe décide d’abord.
join-url = Adresse de votre boutique ou de votre flux
join-url-hint = La page d’accueil propose tout votre catalogue. Toute autre adresse propose ce flux ou cette liste.
join-note = Note (facultative)
join-note-hint = Par exemple les rayons à exclure, ou que vous préférez envoyer un fichier. { $most } caractères au plus.
join-email-hint = Une adresse sur le domaine de la boutique reçoit un lien de confirmation. Avec toute autre, notre équipe voit la proposition comme non prouvée.
join-button = Envoyer la proposition
join-confirm-title = Proposer { $domain } ?
join-confirm-what = Appuyer sur le bouton envoie cette proposition à notre équipe au nom de **{ $domain }**.
join-received-title = Nous avons reçu votre proposition pour { $domain }
join-received-what = Notre équipe va l’examiner, et pourra lire quelques pages à la main pour en voir le résultat. Nous vous enverrons la décision par e-mail.
join-accepted-title = Votre proposition pour { $domain } a été acceptée
join-accepted-what = Notre équipe l’a approuvée comme source. Pour dire qu’une réduction est réelle, nous devons d’abord avoir vu le prix antérieur pendant quelques semaines.
join-declined-title = Votre proposition pour { $domain } a été refusée
join-declined-what = Une personne a examiné la proposition et ne l’a pas acceptée.
join-while-listed = **{ $entry }** est sur la liste d’exclusion, et une proposition n’y change rien. Nous n’y lisons rien tant que notre équipe n’a pas retiré l’inscription.

## A shop asks for a correction

correct-title = Demander une correction
correct-description = Une boutique peut demander à dealsforme de corriger un prix ou un verdict.
correct-lead = Si nous affichons un prix ou un verdict erroné pour votre boutique, dites-le-nous. Une personne compare vos explications à nos relevés, corrige ce qui a été mal lu et vous répond.
correct-url = Adresse de l’offre ou du produit
correct-url-hint = Sa page sur ce site, ou la fiche du produit dans votre boutique.
correct-note = Qu’est-ce qui est inexact ?
correct-note-hint = Indiquez le prix, les dates et ce qui était exact. Ce texte n’est pas publié. { $most } caractères au plus.
correct-email-hint = Une adresse sur le domaine de la boutique reçoit un lien de confirmation. Avec toute autre, notre équipe voit la demande comme non prouvée.
correct-button = Envoyer la demande
correct-confirm-title = Demander cette correction ?
correct-confirm-what = Appuyer sur le bouton envoie cette demande à notre équipe au nom de **{ $domain }**. Si elle porte sur une offre, celle-ci indiquera que la boutique a demandé un réexamen.
correct-received-title = Nous avons reçu votre demande de correction
correct-received-what = Une personne la comparera aux prix que nous avons relevés sur **{ $domain }**, et vous répondra par e-mail.
correct-is-public = Si elle porte sur une offre, celle-ci indique d’ici là que la boutique a demandé un réexamen.
correct-accepted-title = Nous avons apporté une correction pour { $domain }
correct-accepted-what = Une personne a examiné votre demande et a modifié ce que nous affichons.
correct-declined-title = Nous avons maintenu les prix relevés sur { $domain }
correct-declined-what = Une personne a comparé votre demande à nos relevés, et n’a rien modifié.

## On a deal's page

review-open = La boutique a demandé un réexamen de cette offre le { $asked }. Nous l’étudions.
review-corrected = À la demande de la boutique, nous avons réexaminé cette offre et l’avons corrigée le { $decided }.
review-kept = À la demande de la boutique, nous avons réexaminé cette offre et maintenu ses prix le { $decided }.
review-ask = C’est votre boutique ? Demandez une correction

## Anybody reports illegal content

notice-title = Signaler un contenu illicite
notice-description = Signalez-nous un contenu de ce site que vous estimez illicite. Aucun compte n’est nécessaire.
notice-url = Adresse du contenu
notice-url-hint = La page exacte sur ce site. S’il y en a d’autres, indiquez-les dans votre explication.
notice-note = Pourquoi est-il illicite ?
notice-note-hint = Précisez la partie visée et, si possible, la loi ou le droit enfreint. { $most } caractères au plus.
notice-about-abuse = Il s’agit d’abus ou d’exploitation sexuels d’enfants. Je peux alors laisser mon nom et mon adresse vides.
notice-name = Votre nom ou celui de votre organisation
notice-email-hint = Nous y accusons réception et vous y envoyons notre décision.
notice-good-faith = Je pense de bonne foi que ce que je déclare ici est exact et complet.
notice-button = Envoyer le signalement
notice-for-shops = Un prix erroné pour votre boutique ? Demandez une correction
notice-received-title = Nous avons reçu votre signalement
notice-received-what = Une personne examinera le contenu signalé comme illicite, et décidera. Aucun programme ne décide à sa place.
notice-accepted-title = Nous avons donné suite à votre signalement
notice-accepted-what = Une personne a examiné le contenu, et l’a retiré ou modifié. Aucun moyen automatisé n’a été utilisé.
notice-declined-title = Nous n’avons pas retenu votre signalement
notice-declined-what = Une personne a examiné le contenu, et ne l’a pas jugé illicite. Aucun moyen automatisé n’a été utilisé.
notice-redress = Pour contester cette décision, écrivez à { $contact } : une personne la réexaminera. Vous pouvez aussi saisir un tribunal, ou le coordinateur pour les services numériques de votre pays.

## For several of those

inquiry-unproved = Votre adresse ne prouve pas **{ $domain }** : notre équipe ne peut donc pas y voir la parole de la boutique. Vous pouvez la renvoyer depuis une adresse du domaine, ou ajouter l’enregistrement ci-dessous.
inquiry-object = En cas de désaccord, ou s’il reste un point en suspens, écrivez à { $contact }.
inquiry-not-yours = Si ces mots ne sont pas les vôtres, fermez cette page et rien ne se passera.
field-error-no_deal_here = Nous ne connaissons ni offre ni produit à cette adresse. Ouvrez sa page sur ce site et copiez cette adresse.
field-error-not_our_page = Ce n’est pas une page de ce site. Nous ne pouvons agir que sur ce que nous affichons nous-mêmes.
field-error-no_content = Collez une page ou un flux, ou choisissez un fichier non vide.
field-error-unticked = Cochez cette case pour continuer.

## The preview of a page

preview-title = Voir comment nous lirions une page
preview-lead = Collez ou envoyez une page ou un flux de produits, et voyez ce que le code de notre robot y trouve, et pourquoi. Rien n’est téléchargé, rien n’est conservé.
preview-url = L’adresse d’où elle provient
preview-url-hint = Elle nous sert à compléter les liens, et nous ne la demandons pas.
preview-content = Le code de la page ou le texte du flux
preview-file = Ou un fichier
preview-limits = HTML, XML, JSON ou CSV, aussi en .gz, jusqu’à { $most }. Comme le robot, nous lisons les premiers { $read }. { $rate } essais par minute au plus.
preview-button = Montrer ce que vous liriez
preview-done = Voici ce que nous lirions. Nous n’en avons rien conservé.

## The operator's pages, for search engines

imprint-description = Qui édite ce site, et comment le joindre.
terms-description = Les règles pour les membres, et comment nous modérons et classons les offres.
privacy-description = Ce que nous conservons sur les personnes, sur quelle base légale, et vos droits.
