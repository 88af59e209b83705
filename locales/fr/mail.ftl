## Every mail

mail-signature = dealsforme est édité par { $operator }. Vous pouvez joindre quelqu’un à l’adresse { $contact }.
mail-privacy = Vous pouvez vous opposer à l’usage de vos données. Comment faire, et ce que nous conservons : { $privacy }

## Links

mail-stop-link-subject = À confirmer : arrêter les requêtes vers { $domain }
mail-stop-link-why = Quelqu’un a indiqué cette adresse et nous a demandé de ne plus envoyer de requêtes à { $domain } ni à ses sous-domaines. Pour confirmer, ouvrez le lien et appuyez sur le bouton de la page.
mail-stop-link-button = Ouvrir la page de confirmation
mail-stop-link-terms = Le lien n’est utilisable qu’une fois, dans un délai de { $lifetime }. Si vous n’êtes pas à l’origine de cette demande, ignorez ce message : rien ne changera.
mail-note-link-subject = Confirmez votre message au sujet de { $domain }
mail-note-link-why = Quelqu’un a indiqué cette adresse et nous a envoyé un message au sujet de { $domain }. Pour le lire et dire s’il vient de vous, ouvrez le lien.
mail-record-link-subject = Ce que nous conservons sur { $domain }
mail-record-link-why = Quelqu’un a indiqué cette adresse et a demandé à voir ce que nous conservons sur { $domain }, avec les requêtes que notre robot y a envoyées depuis { $period }.
mail-record-link-button = Voir ce que nous conservons
mail-record-link-terms = Le lien est valable { $lifetime } et ne modifie rien. Si vous n’êtes pas à l’origine de cette demande, ignorez ce message.
join-link-title = Confirmez votre proposition pour { $domain }
join-link-what = Quelqu’un a indiqué cette adresse et nous a proposé de lire les prix de { $domain }. Pour voir la proposition et la confirmer, ouvrez le lien.
correct-link-title = Confirmez votre demande de correction pour { $domain }
correct-link-what = Quelqu’un a indiqué cette adresse et nous a demandé de corriger un prix ou un verdict de { $domain }. Pour lire la demande et la confirmer, ouvrez le lien.

## Outcomes

mail-listed-subject = { $domain } est sur notre liste d’exclusion
mail-listed-what = Désormais, nous n’envoyons plus aucune requête à { $domain } ni à ses sous-domaines : ni lecture planifiée, ni vérification de lien, ni demande de robots.txt.
mail-declined-subject = Votre demande concernant { $domain } a été refusée
mail-declined-what = Une personne a examiné votre demande d’arrêter notre robot pour { $domain } et n’a pas inscrit le domaine sur la liste d’exclusion.
mail-declined-next = Si le domaine est le vôtre, refaites la demande depuis une adresse de ce domaine, ou publiez l’enregistrement DNS indiqué après le formulaire. Vous pouvez aussi répondre à ce message.
mail-request-subject = Votre demande concernant { $domain }
mail-unchanged-what = Une personne a examiné votre demande concernant { $domain } et n’a rien modifié à sa suite.
mail-answered-subject = Votre message au sujet de { $domain }
mail-answered-what = Nous avons lu le message joint à la demande pour { $domain }. Voici notre réponse :
mail-answered-next = S’il reste une question, répondez à ce message.
mail-inquiry-number = Numéro de référence : { $number }
mail-deal-not-shown = L’offre n’apparaît plus sur notre site.

## For staff

mail-waiting-subject = Des demandes attendent une réponse
mail-waiting-what =
    { $count ->
        [one] Une demande attend une personne.
       *[other] { $count } demandes attendent une personne.
    }
mail-waiting-button = Ouvrir la file d’attente
mail-sources-subject = Des sources sont à vérifier
mail-sources-what = Sources à vérifier : { $count }. Ce message arrive une fois par jour tant qu’il en reste.
mail-sources-button = Les voir toutes
mail-test-subject = E-mail de test de dealsforme
mail-test-what = Un administrateur a demandé cet e-mail. Si vous le lisez, le courrier du site fonctionne.

## Accounts

mail-signup-subject = Terminez votre inscription à dealsforme
mail-signup-why = Quelqu’un a indiqué cette adresse pour s’inscrire à dealsforme. Le compte sera créé dès que vous aurez choisi un mot de passe.
mail-known-subject = Vous avez déjà un compte dealsforme
mail-known-why = Quelqu’un a indiqué cette adresse pour s’inscrire à dealsforme, mais elle a déjà un compte. Connectez-vous comme d’habitude ou, si vous avez oublié votre mot de passe, choisissez-en un nouveau.
mail-reset-subject = Réinitialisez votre mot de passe dealsforme
mail-reset-why = Quelqu’un a demandé la réinitialisation du mot de passe de votre compte dealsforme.
mail-password-button = Choisir un mot de passe
mail-password-terms = Le lien ne sert qu’une fois, sous { $lifetime }. Si vous n’êtes pas à l’origine de cette demande, ignorez cet e-mail : rien ne changera.
mail-deal-published-subject = Votre offre est publiée
mail-deal-accepted-subject = Votre offre figure maintenant dans les listes
mail-deal-refused-subject = Votre offre a été refusée
mail-deal-waiting-subject = La décision sur votre offre a été annulée
mail-deal-expired-subject = Votre offre a été marquée comme expirée
mail-deal-taken_down-subject = Votre offre a été retirée
mail-deal-replaced-subject = Votre offre a été remplacée par une autre
mail-change-accepted-subject = Votre modification a été acceptée
mail-change-refused-subject = Votre modification a été refusée
mail-change-waiting-subject = La décision sur votre modification a été annulée
mail-ban-subject = Votre compte dealsforme a été exclu
mail-ban-what = Nous avons exclu votre compte. Vos sessions sont fermées et vous ne pouvez plus vous connecter. En voici la raison :
mail-ban-effects = Vos alertes cessent. L’exclusion ne retire aucune de vos offres ; si nous en retirons une, vous recevrez un e-mail à part. Pour obtenir une copie de vos données ou les faire effacer, écrivez à { $contact }.
mail-ban-objection = Si vous contestez cette exclusion, écrivez à { $contact } depuis cette adresse. Une personne la réexaminera.
mail-ban-lifted-subject = L’exclusion de votre compte dealsforme est levée
mail-ban-lifted-what = Nous avons levé l’exclusion. Vous pouvez de nouveau vous connecter avec votre mot de passe.
statement-scope = Cette décision vaut sur tout le site et dans tous les pays, sans date de fin.
statement-ground-terms = Elle repose sur nos conditions d’utilisation, dans leur partie sur la modération.
statement-ground-false_price = Elle repose sur la règle de nos conditions qui interdit les prix que la boutique ne pratique pas et les offres qui ne sont pas des remises.
statement-ground-spam = Elle repose sur la règle de nos conditions qui interdit le spam, la publicité déguisée et les offres que nous avons déjà.
statement-ground-abuse = Elle repose sur la règle de nos conditions qui interdit les votes depuis plusieurs comptes et les signalements sciemment faux.
statement-ground-illegal = Elle repose sur le fait que nous jugeons le contenu illicite, pour la raison donnée plus haut. Nos conditions interdisent les contenus illicites.
statement-trigger-own_initiative = Nous avons examiné le cas de notre propre initiative, et non à la suite d’un signalement.
statement-trigger-program = Nous avons examiné le cas parce qu’un programme avait retenu votre envoi pour un modérateur, et non à la suite d’un signalement.
statement-trigger-report = Nous avons examiné le cas à la demande d’un membre ou d’une boutique.
statement-trigger-notice = Nous avons examiné le cas à la suite d’un signalement de contenu illicite.
statement-person = La décision a été prise par une personne, et non par un programme.
statement-replaced = Selon nos conditions, un programme choisit laquelle de deux offres pour un même produit est affichée. Vous n’avez enfreint aucune règle.
statement-redress = Vous avez six mois pour le faire, et c’est gratuit. Vous pouvez aussi saisir un tribunal, ou le coordinateur pour les services numériques de votre pays.
statement-terms = Nos conditions : { $terms }

## A watched product

watch-mail-subject = Désormais à { $price } : { $title }
watch-mail-reached = Un produit que vous suivez a atteint le prix souhaité de { $target }.
watch-mail-fallen = Le prix d’un produit que vous suivez a baissé.
watch-mail-unsubscribe = Arrêter les e-mails pour ce produit
