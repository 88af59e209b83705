## The frame. Every figure in this file is an argument, filled in from the limits that the code enforces.

page-title = Notre robot, et comment l’arrêter
page-lead = Si vous avez trouvé `{ $agent }` dans vos journaux d’accès, c’était nous. Cette page explique pourquoi nous sommes passés, ce que nous faisons ou ne faisons pas, et ce que nous conservons.
page-description = Pourquoi { $agent } demande les pages des boutiques, les limites qu’il respecte, et un formulaire pour l’arrêter.
page-updated = Dernière mise à jour : { $updated }
page-summary = En bref
page-contents = Sur cette page
page-stop = Arrêter nos requêtes
page-record = Voir ce que nous conservons sur vous
page-join = Proposer votre boutique
page-correct = Demander une correction
page-preview = Voir comment nous lirions une page
page-rights = Nos bases légales et vos droits
page-lines-slow = Pour nous ralentir, ajoutez ceci à votre robots.txt :
page-lines-slow-note = Pour nous, un groupe à notre nom remplace votre groupe `*` : reprenez-y les lignes `Disallow` qui doivent continuer de s’appliquer.
page-lines-stop = Pour nous empêcher de lire vos pages :
page-on-paper = Le formulaire se trouve sur la version web de cette page :
summary-what = dealsforme recense des réductions. Nous lisons des pages de boutiques approuvées une à une, et vérifions que les liens proposés par les visiteurs fonctionnent.
summary-pace = Nous ne lisons que ce que robots.txt autorise, et laissons au moins { $spacing } entre deux requêtes.
summary-stop = Un formulaire suffit pour arrêter toutes nos requêtes, sans compte et sans justification.

## Why

why-title = Pourquoi nous envoyons une requête
why-intro = Chaque requête a l’une de ces deux causes.
why-source = **Votre page est l’une de nos sources.** Chaque source est vérifiée et approuvée par une personne avant d’être lue régulièrement, et nous ne lisons régulièrement aucun autre site. Notre planificateur s’active au démarrage, puis à intervalles réguliers ({ $wake }), et lit les sources dont le calendrier le prévoit. Il arrive aussi que notre équipe lise une source à la main pour voir le résultat, parfois avant de l’approuver, ou avance sa prochaine lecture ; toutes les règles de cette page s’appliquent alors aussi.
why-link = **Un visiteur a proposé une offre de votre boutique.** Quand un visiteur connecté le fait, nous demandons cette seule adresse pour savoir si elle répond. Nous ne suivons aucun lien de la page et ne la revérifions pas par la suite, sauf si le visiteur le demande après un échec.
why-reading = Une source est de l’un de trois types, et une lecture ne quitte jamais le domaine approuvé. Ce qu’une lecture ne peut couvrir se poursuit à la suivante.
why-listing = **Une liste** est une seule liste, un flux ou une API de la boutique. Une lecture couvre au plus { $listing-pages } de ses pages et au plus { $detail-pages } pages produit : seulement s’il manque à la liste un élément d’une offre, ou si une offre l’a quittée. Les autres adresses qu’elle suggère, comme une rubrique de promotions ou un flux, ne reçoivent aucune requête.
why-catalogue = **Un catalogue** regroupe tous les produits d’une boutique dans un pays, afin que nous connaissions un prix avant sa réduction. Nous les trouvons depuis la page d’accueil, par l’API de la boutique, ses pages de catégorie ou ses sitemaps, et demandons des pages produit pour confirmer les offres. Une lecture demande au plus { $catalogue-pages } pages, de toute nature. Elle ne demande jamais de page de panier, de compte ou de recherche, ni un autre tri ou filtrage d’une liste, et demande de plus en plus rarement ce qui n’apporte aucun nouveau produit.
why-file = **Un fichier** est un flux que la boutique ou son réseau a remis à notre équipe. Il ne provoque aucune requête, et nous le refusons pour une boutique inscrite sur la liste d’exclusion ou dont les offres ont été retirées.
why-pictures = Notre serveur ne télécharge ni images, ni icônes, ni aperçus de liens. L’image d’une offre est chargée depuis votre boutique par le navigateur du visiteur, auquel nous demandons de ne pas envoyer de référent : dans vos journaux, ces requêtes sont donc celles du visiteur.

## Recognising us

recognise-title = Comment nous reconnaître
recognise-agent = Notre User-Agent indique notre nom, la cause de la requête et l’adresse de cette page. Tant que le site n’a pas d’adresse publique, il indique à la place notre adresse e-mail et les requêtes ne sont pas signées :
recognise-signature = N’importe qui peut copier un User-Agent : nous signons donc aussi chaque requête avec Web Bot Auth, dans les en-têtes `Signature`, `Signature-Input` et `Signature-Agent`. Vous ou votre CDN pouvez vérifier la signature avec les clés publiques que ce site publie sous `/.well-known/http-message-signatures-directory`.
recognise-headers = Nous n’envoyons aucun cookie ni aucune donnée sur un visiteur. Nous acceptons la compression, demandons la langue de la source si nous la connaissons, et envoyons `If-None-Match` et `If-Modified-Since` : une page inchangée ne vous coûte ainsi qu’un 304.

## robots.txt

robots-title = Comment nous respectons robots.txt
robots-first = Avant de demander une adresse issue d’une source, qu’il s’agisse d’une liste, d’une fiche produit ou de la cible d’une redirection, nous la confrontons à votre robots.txt, selon la RFC 9309.
robots-api = Nous ajoutons une taille de page à l’adresse de l’API d’une boutique. Une règle qui refuse l’adresse, avec ou sans elle, arrête la lecture.
robots-groups = Nous appliquons le groupe `{ $agent }`. À défaut, celui de notre ancien nom, `{ $former-agent }`, et à défaut des deux, le groupe `*`.
robots-delay = Nous respectons un `Crawl-delay` supérieur à nos { $spacing }, sans jamais le raccourcir. Au-delà de { $crawl-delay }, nous ne lisons pas du tout l’hôte.
robots-copy = Nous utilisons notre copie du fichier pendant { $robots-lifetime } avant de le redemander : une modification peut donc mettre ce temps à s’appliquer. [Le formulaire ci-dessous](#stop) agit plus vite.
robots-missing = Si le fichier répond 404, ou tout autre statut 4xx sauf 429, nous considérons qu’il n’y a pas de règles.
robots-closed = Pour les autres erreurs, nous sommes plus stricts. Après un statut 5xx ou 429, un délai dépassé, une erreur réseau, un fichier impossible à décoder, plus de { $robots-redirects } redirections ou une redirection que nous n’avons pas le droit de suivre, nous ne faisons aucune lecture planifiée de cet hôte jusqu’à la tentative suivante, { $robots-lifetime } plus tard. Notre équipe peut redemander le fichier plus tôt, à la main, et ne poursuit que si elle l’obtient.
robots-links = **La vérification d’un lien ne consulte pas robots.txt**, ni son `Crawl-delay`. Pour arrêter aussi ces vérifications, utilisez [le formulaire](#stop).
tester-title = Testez votre robots.txt
tester-intro = La réponse vient du code même de notre robot. Rien n’est téléchargé, rien n’est conservé.

## Pace

pace-title = Rythme et limites
pace-spacing = Les requêtes vers un même hôte partent à au moins { $spacing } d’intervalle. Cela vaut pour tous les types de requêtes, y compris robots.txt, les redirections, les nouvelles tentatives et les vérifications de liens, et pour l’ensemble de nos machines.
pace-time = Nous abandonnons une requête au bout de { $source-timeout }, ou de { $link-timeout } pour une vérification de lien.
pace-redirects = Nous suivons au plus { $source-redirects } redirections pour une source, et { $link-redirects } pour une vérification de lien.
pace-size = Nous n’utilisons que les premiers { $body-size } d’une réponse ({ $body-bytes } octets après décompression), puis fermons la connexion.
pace-retries = Si vous répondez 429 ou 503, nous réessayons la même adresse { $retries } fois au plus, en attendant successivement { $retry-waits }, et jamais moins de { $spacing } après la tentative précédente. Ensuite, nous arrêtons : une source attend la date suivante de son calendrier, et un lien est noté comme sans réponse.
pace-retry-after = Un en-tête `Retry-After` ne peut qu’allonger l’attente. S’il demande plus de { $retry-after-wait }, nous arrêtons la lecture et laissons tout l’hôte tranquille jusque-là, pendant { $retry-after-rest } au plus.
pace-links = En { $cap-window }, un visiteur peut lancer au plus { $links-per-visitor } vérifications de liens, et un domaine reçoit au plus { $links-per-domain } requêtes de vérification, redirections et nouvelles tentatives comprises. Une vérification qui n’obtient pas son tour sous { $link-patience } est abandonnée.
pace-addresses = Nous ne demandons que des adresses http et https de l’internet public, jamais avec un identifiant ou un mot de passe. Les vérifications de liens n’utilisent que les ports 80 et 443.

## What is kept from a request

kept-title = Ce que nous conservons de votre boutique
kept-intro = Nous n’archivons pas vos pages. Nous ne conservons que ce qui suit.
kept-source-title = D’une source
kept-offer = Pour chaque offre et chacune de ses variantes, tels que la page les donne : titre, adresse, adresse de l’image, prix et s’il s’agit d’un prix « à partir de », ancien prix ou prix conseillé, votre prix le plus bas des { $look-back } passés, devise, remise, et si elle est épuisée.
kept-product = Si la page les donne : la marque du produit, ses codes (GTIN, MPN, SKU et identifiant de groupe), le nom de ses variantes, son état, son conditionnement et s’il s’agit d’un pack combiné ou d’une offre avec abonnement, les frais de livraison, le rayon où vous le classez, et les dates d’une promotion avec les prix pendant et hors de celles-ci.
kept-identity = Pour reconnaître un produit : chaque adresse où nous l’avons vu, des empreintes de ses codes, de son titre et de l’adresse de son image, et le nom des paramètres de vos liens qui changent sans que le produit change.
kept-shop = Le nom, le pays et la devise de votre boutique, tels que ses pages, son domaine et sa langue les suggèrent ou que notre équipe les indique.
kept-derived = À part, nos propres constats : la remise que nous calculons, notre verdict sur le prix, notre catégorie, où et quand nous avons vu ou manqué l’offre, les mots par lesquels notre recherche la trouve, si nous l’affichons, et ce qu’un modérateur a décidé ou corrigé.
kept-history = L’évolution du prix de chaque offre, même hors promotion, pour pouvoir comparer une baisse ultérieure aux prix antérieurs. Les anciens prix sont effacés au bout de { $price-record }, tout comme une offre jamais publiée que nous n’avons pas revue depuis aussi longtemps.
kept-reduction = Chaque réduction, avec son début et sa fin, nos verdicts et les relevés sur lesquels ils reposent, jusqu’à { $price-record } après sa fin. La page de votre boutique compte celles des { $record-months } derniers mois. Une offre publiée garde sa page.
kept-review = Tant qu’une offre garde sa page : quand vous en avez demandé le réexamen, et quand et comment il s’est conclu.
kept-robots = Notre dernière copie de robots.txt et le moment où nous l’avons demandée, ou le fait que nous n’avons pas pu l’obtenir, pendant { $robots-record } au plus.
kept-page = Pour chaque page, ce qui nous permet de nous en passer tant qu’elle ne change pas : son adresse, son `ETag` et son `Last-Modified`, une empreinte de son contenu, quand nous l’avons reçue pour la dernière fois, l’adresse de la page suivante, les offres qu’elle contenait avec quelques décomptes, et si elle a pu être lue en entier.
kept-queue = Jusqu’à { $queued-pages } adresses de listes, de sitemaps et de pages produit d’une source, chacune avec sa prochaine échéance, le fait qu’elle soit une rubrique de promotions ou ait apporté de nouveaux produits, et la concordance de la page d’un produit avec sa fiche. Nous notons quand et avec quelle version nous avons lu une page en entier pour la dernière fois, et la demandons sans `ETag` ni `Last-Modified` au bout de { $validator-lifetime }.
kept-source = L’adresse de la source, avec nos réglages : type, calendrier, langue, catégorie, où regarder dans la page, les rubriques que nous excluons, la boutique derrière le flux d’un réseau, et son approbation. Ainsi que le mode de lecture d’un catalogue et le début de son passage en cours. Nous conservons aussi l’endroit où ses fiches produit affichent le prix et l’ancien prix, et quelques montants dont le sens reste à établir.
kept-read = Pendant { $read-record } : la date de chaque lecture, son issue, et son nombre de pages et d’offres. Ainsi que le total que vous annonciez, tout autre hôte vers lequel elle a été redirigée, et nos doutes sur son résultat.
kept-expiry = Chaque offre indique quand nous l’avons vue pour la dernière fois. Elle quitte nos listes dès que nous la trouvons épuisée ou sans remise, ou que sa date de fin arrive ; quand votre flux ou votre API répond en entier sans elle ; quand elle manque à { $passes-to-end } parcours complets de suite de votre liste ; ou après { $deal-unseen } sans être vue (deux périodes du calendrier de sa source, si c’est plus long).
kept-verdict = De vos prix, nous ne disons que ce que nous avons vu, et nous ne qualifions jamais rien d’illicite. Une réduction est réelle si le prix est inférieur d’au moins { $least-change } au plus bas relevé dans les { $look-back } précédant l’une de ses baisses, dont nous devons connaître au moins { $least-known }. Une baisse compte pendant { $fall-counts }, ou { $announced-fall-counts } si vous annoncez la réduction depuis lors. Sinon, c’est le prix habituel quand il dure depuis { $usual-after }, ou il n’y a aucune économie si, dans les { $look-back } précédant le prix ou son annonce, nous en avons relevé un plus bas, ou supérieur de moins de { $least-change }. Un prix affiché en rupture de stock ne compte pas, et un autre conditionnement ou code-barres ouvre un nouvel historique. Une baisse réelle de { $unannounced-fall } ou plus est publiée même si vous ne l’annoncez pas ; à partir de { $unannounced-fall-held }, un modérateur l’examine d’abord.
kept-link-title = D’une vérification de lien
kept-link-answer = Si l’adresse a répondu (ou n’existe plus, refuse les robots, a été trop lente ou injoignable), son code de statut, et l’adresse à laquelle elle a finalement mené. Nous ne lisons ni titre ni prix.
kept-link-check = De notre visiteur, et non de vous : l’adresse proposée, par quel compte et quand, et l’avancement de la vérification. Une vérification qui n’a donné lieu à aucune offre est supprimée après { $link-check-record }.
kept-own-title = Sur nos propres requêtes
kept-request = Pendant { $request-record } : l’heure, l’adresse, la cause et le résultat de chaque requête. Ce registre ne nomme aucun visiteur, et omet les paramètres des liens vérifiés.
kept-host = Pour chaque hôte, le moment de notre dernière requête et le temps qu’il nous a demandé d’attendre, afin de tenir notre rythme.

## The record

record-title = Vérifiez nos requêtes par vous-même
record-intro = Vous n’avez pas à nous croire sur parole. Avec une adresse sur votre domaine, vous pouvez recevoir un lien vers vos sources, vos produits, vos offres et toutes les requêtes que nous y avons envoyées depuis { $request-record }, sous forme de page ou de CSV. Ce lien obéit à la même preuve, aux mêmes limites et à la même expiration que celui qui nous arrête, mais il ne peut inscrire aucun domaine sur la liste.
answer-title = Nous rejoindre ou corriger un prix
answer-join = **Vous pouvez proposer votre catalogue ou votre flux.** Une proposition ne déclenche aucune requête. Notre équipe décide, et peut d’abord la lire à la main.
answer-correct = **Vous pouvez nous demander de corriger un prix ou un verdict.** Après votre confirmation, l’offre indique que la boutique a demandé un réexamen, puis son issue.
answer-proof = Les deux suivent [la même preuve et les mêmes limites](#proof) que l’arrêt, comptées à part, et ne modifient pas la liste.

## The do-not-fetch list

list-title = La liste d’exclusion
list-effect = Nous n’envoyons rien à un domaine de cette liste ni à ses sous-domaines : nous ne le lisons pas, ne vérifions pas ses liens, ne demandons pas son robots.txt et ne suivons aucune redirection qui y mène.
list-timing = Nous consultons la liste juste avant chaque requête, redirections et nouvelles tentatives comprises : une nouvelle inscription arrête donc la requête suivante. Si nous ne pouvons pas lire la liste, nous n’envoyons rien.
list-deals = La liste arrête les requêtes et ne supprime aucune offre. Les offres déjà publiées restent en ligne, avec un pictogramme à la place des images d’un domaine inscrit, tout comme les pages de leurs produits. Les autres produits de la boutique ne sont plus affichés, trouvés ni comparés. Pour faire retirer les offres, dites-le dans le message ; nous n’en publierons alors pas non plus de nouvelles, tant que notre équipe n’aura pas levé ce blocage.
list-submitted = Si un visiteur propose une offre d’une boutique inscrite, nous ne vérifions pas le lien, et l’offre attend un modérateur.
list-removal = Une inscription n’expire pas. Seule notre équipe peut la retirer, et elle doit en consigner le motif.

## Proving a domain

proof-title = Comment nous savons que le domaine est le vôtre
proof-intro = Pour que personne ne puisse agir en votre nom, une demande suit l’une de deux voies, selon l’adresse e-mail. Nos e-mails et notre réponse sont dans la langue de la page d’où vous avez envoyé le formulaire.
proof-link = **Une adresse sur le domaine, ou sur le domaine parent,** reçoit un lien à usage unique, valable { $link-lifetime }.
proof-press = Le lien ouvre une page avec un seul bouton, et seul un appui sur ce bouton inscrit le domaine. Un filtre de messagerie qui ouvre le lien ne change rien.
proof-person = **Toute autre adresse** ne prouve rien, pas plus qu’une adresse de webmail ou de fournisseur d’accès à internet. Une personne statue sur ces demandes, ainsi que sur celles dont nous n’avons pas pu remettre le lien.
proof-dns = Dans ce cas, nous vous indiquons un enregistrement DNS TXT que vous pouvez publier. Nous le consultons quand notre équipe examine la demande. C’est un élément de preuve pour elle ; à lui seul, il n’inscrit rien.
proof-note = Tout message parvient à notre équipe, et nous ne le recopions jamais dans un e-mail. Comme n’importe qui pourrait saisir votre adresse, la page du bouton affiche le message et vous permet d’indiquer qu’il n’est pas de vous.
proof-above = Le domaine parent est celui qui a été enregistré : `boutique.example` pour `eu.boutique.example`. Tout domaine intermédiaire compte aussi. Une terminaison partagée par de nombreux titulaires, comme `co.uk` ou `myshopify.com`, n’est le domaine parent de personne et ne peut pas être inscrite.
proof-caps = En { $cap-window }, nous acceptons un nombre limité de demandes : { $cap-domain } par domaine parent, { $cap-email } par adresse e-mail et { $cap-ip } par adresse IP. Les deux voies sont comptées séparément, pour qu’un inconnu écrivant depuis un webmail ne puisse pas épuiser votre quota. Une demande dont le lien a été rejeté par la messagerie ne compte plus pour le domaine.

## What is kept from the form

data-title = Ce que nous conservons à votre sujet
data-intro = Quand vous envoyez l’un de ces formulaires, ou signalez un contenu illicite, nous conservons :
data-domain = Le domaine, le nom en `www.` si vous l’avez saisi ainsi, et le domaine parent.
data-email = Votre adresse e-mail, et si elle a prouvé le domaine.
data-note = Votre message, et si vous l’avez confirmé ou désavoué.
data-inquiry = Pour une proposition, une correction ou un signalement : l’adresse, la source, l’offre ou le produit qu’elle désigne, et une empreinte qui nous dit si notre équipe y a apporté une correction depuis. Pour un signalement, votre nom aussi.
data-language = La langue de la page, la date et l’heure.
data-page-key = L’empreinte d’un nombre aléatoire contenu dans le formulaire, qui distingue un second appui sur le bouton d’une seconde demande.
data-ip = Une empreinte irréversible de votre adresse IP, calculée avec une clé qui n’est pas dans la base de données. L’adresse elle-même n’est pas conservée.
data-state = L’objet de la demande et son état, la date d’inscription du domaine, et la date de la décision si une personne a statué. S’y ajoute l’éventuel échec de remise d’un e-mail à son sujet.
data-token = Une empreinte irréversible du code secret de chaque lien envoyé, avec son expiration. Le lien lui-même n’est jamais conservé.
data-outbox = Jusqu’à l’envoi d’un e-mail, ou pendant { $mail-patience } au plus s’il échoue : son destinataire, sa langue et son type, l’éventuelle réponse de notre équipe, et le résultat des tentatives.
data-undelivered = Pendant { $undelivered-record } après l’abandon d’un e-mail, pour que notre équipe puisse le voir : son destinataire, l’heure et le motif.
data-period = Nous effaçons une demande { $owner-request-record } après son envoi ou, si une personne a dû la traiter, après ce traitement. Le domaine reste sur la liste.
data-site = Pour faire fonctionner le site, nous conservons aussi :
data-list = Chaque domaine inscrit sur la liste ou dont les offres ont été retirées, depuis quand, et s’il a été inscrit par son titulaire ou par notre équipe.
data-audit = Un journal des actions de notre équipe : qui, quand, sur quoi, les valeurs avant et après, et le motif ou la réponse donnés. Il est conservé tant que le site fonctionne.
data-accounts = Pour les titulaires d’un compte : l’adresse e-mail, une empreinte du mot de passe, le rôle, la langue et la date, ainsi que chaque session pendant { $session-lifetime } au plus.
data-cookies = Ce site ne dépose un cookie que si vous choisissez un thème ou vous connectez. Il n’utilise aucun traceur.
data-operator = Le site est édité par **{ $operator }**. Pour toute question, ou pour consulter ou effacer les données vous concernant, écrivez à **{ $contact }**.

## The form

stop-title = Arrêter nos requêtes
