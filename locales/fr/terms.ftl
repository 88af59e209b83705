## The imprint

imprint-name = Éditeur
imprint-address = Adresse postale
imprint-email = E-mail
imprint-phone = Téléphone
imprint-register = Immatriculation
imprint-vat = Numéro de TVA
imprint-contact = Cette adresse e-mail est notre point de contact pour les utilisateurs et les autorités, au sens des articles 11 et 12 du règlement sur les services numériques. Une personne la lit. Vous pouvez écrire en français, anglais, italien ou espagnol.

## Above the notice form

notice-lead = Chacun peut nous signaler un contenu de ce site qu’il estime illicite, au titre de l’article 16 du règlement sur les services numériques. Aucun compte n’est nécessaire.
notice-how = Nous accusons réception, une personne décide, et nous vous indiquons la décision et les recours. Par période de { $cap-window }, nous acceptons { $cap-email } signalements d’une même adresse e-mail et { $cap-ip } d’une même adresse IP ; au-delà, écrivez à { $contact }. Si quelqu’un est en danger, appelez la police.

## The terms

terms-lead = Ces conditions s’appliquent entre vous et **{ $controller }** lorsque vous créez un compte. Dernière modification : { $terms-date }.
terms-service-title = Ce qu’est ce site
terms-service = Nous recensons des remises relevées dans des boutiques ou envoyées par des membres. Le site est gratuit. Nous ne vendons rien : vous achetez auprès de la boutique, à ses conditions.
terms-prices = Un prix est le dernier que nous ou un membre avons vu ; il a pu changer ou être mal lu. Vérifiez-le dans la boutique. Un verdict dit ce que montrent nos relevés, jamais qu’une boutique a agi illégalement.
terms-account-title = Votre compte
terms-account = Vous devez avoir au moins 16 ans. N’ayez qu’un compte, et gardez son mot de passe pour vous. Vous pouvez le supprimer à tout moment dans vos réglages, ce qui met fin à ce contrat.
terms-licence = Vous nous autorisez à afficher gratuitement les offres que vous envoyez, sur ce site et dans ses flux, e-mails et API, et à les corriger. Les offres publiées restent après votre départ, sans rien qui les rattache à vous.
terms-rules-title = Ce qui est interdit
terms-rules = Vous pouvez envoyer jusqu’à { $deals-per-day } offres par jour. Sont interdits :
terms-rule-legal = Tout ce qui est illicite : contrefaçons, produits interdits, fraudes, menaces, textes ou données portant atteinte aux droits d’autrui.
terms-rule-true = Les prix que la boutique ne pratique pas, et les offres qui ne sont pas des remises.
terms-rule-spam = Le spam, la publicité déguisée et les offres que nous avons déjà.
terms-rule-votes = Les votes depuis plusieurs comptes, et les signalements que vous savez faux.
terms-moderation-title = Comment nous modérons
terms-automatic = **Un programme** vérifie que le lien d’une offre répond, écarte les doublons et les offres des boutiques retirées, et clôt les offres échues. Il retient une offre pour un modérateur en cas de doute : lien en échec, très forte remise, ou boutique qui nous a demandé de ne plus envoyer de requêtes, par exemple. Entre deux offres pour un même produit, il choisit celle qui est affichée.
terms-people = **Des personnes** décident des offres retenues et des signalements. Nous ne lisons pas chaque offre avant sa publication. Nous tenons compte des droits de chacun, et ne faisons pas plus que nécessaire.
terms-measures = Elles peuvent corriger, fusionner, clore ou retirer une offre, retirer les offres d’une boutique à sa demande, et exclure un compte qui enfreint ces règles de façon grave ou répétée. Une exclusion dure jusqu’à ce que nous la levions, et ne retire aucune offre du compte.
terms-notices = **Chacun** peut signaler un contenu illicite, sans compte, et est informé de notre décision.
terms-objecting-title = Motifs et recours
terms-reasons = Si nous refusons ou retirons l’une de vos offres, ou excluons votre compte, nous vous écrivons ce que nous avons fait, et pourquoi : les faits, le fondement dans ces conditions ou dans la loi, l’existence d’un signalement et le rôle éventuel d’un programme.
terms-objecting = Pour contester la décision, écrivez à **{ $contact }** dans les six mois. C’est gratuit, une personne réexamine le cas, et nous annulons une décision erronée. Vous pouvez aussi saisir un tribunal, ou le coordinateur pour les services numériques de votre pays.
terms-ranking-title = Comment nous classons les offres
terms-rank-groups = **Notre verdict compte avant tout.** Dans l’ordre par défaut viennent d’abord les réductions réelles, puis celles que nous ne pouvons pas vérifier, puis les faibles, et enfin celles que nos relevés démentent.
terms-rank-within = Dans chaque groupe, une offre monte si elle est plus récente, a plus de votes, fait plus économiser et a une image. Nous alternons les boutiques, et gardons des places aux offres des membres.
terms-rank-others = Vous pouvez choisir un autre ordre et filtrer toute liste. Une recherche tient aussi compte de la correspondance des mots. Aucun paiement n’influe sur l’ordre, qui n’est pas personnalisé, hormis le pays choisi.
terms-changes-title = Modifications et droits légaux
terms-changes = Nous informons les membres de toute modification importante de ces conditions avant son application. Si vous la refusez, vous pouvez supprimer votre compte.
terms-law = Rien ici ne vous prive d’un droit que la loi de votre pays vous reconnaît en tant que consommateur.
