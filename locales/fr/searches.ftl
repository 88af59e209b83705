## Saved searches

searches-title = Recherches enregistrées
searches-lead = Quand de nouveaux bons plans correspondent à une recherche enregistrée, nous vous les envoyons par e-mail : au plus une fois toutes les { $period } par recherche, et jamais deux fois le même.
searches-empty = Vous n’avez encore enregistré aucune recherche. Lancez-en une, puis choisissez « Enregistrer cette recherche ».
searches-save = Enregistrer cette recherche
searches-log-in = Connectez-vous pour enregistrer la recherche
searches-mails = E-mails activés
searches-silent = E-mails désactivés
searches-stop_mail = Désactiver les e-mails
searches-resume_mail = Activer les e-mails
searches-delete = Supprimer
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
digest-manage = Gérer vos recherches enregistrées
digest-unsubscribe = Se désabonner de cette recherche
unsubscribe-title = Se désabonner
unsubscribe-what = Vous ne recevrez plus d’e-mails pour la recherche concernée. Elle restera enregistrée.
unsubscribe-button = Arrêter ces e-mails
unsubscribe-done = Vous ne recevrez plus d’e-mails pour cette recherche : { $search }.
