## Saved searches

searches-title = Búsquedas guardadas
searches-lead = Cuando hay ofertas nuevas para una búsqueda guardada, te las enviamos por correo: como mucho una vez cada { $period } por búsqueda, y nunca dos veces la misma oferta.
searches-empty = Todavía no has guardado ninguna búsqueda. Busca entre las ofertas y elige «Guardar esta búsqueda».
searches-save = Guardar esta búsqueda
searches-log-in = Inicia sesión para guardar la búsqueda
searches-mails = Correos activados
searches-silent = Correos desactivados
searches-stop_mail = Desactivar los correos
searches-resume_mail = Activar los correos
searches-delete = Eliminar
searches-done-stop_mail = No recibirás más correos de esa búsqueda.
searches-done-resume_mail = Volverás a recibir correos de esa búsqueda.
searches-done-delete = La búsqueda se ha eliminado.
problem-too-many-searches = Puedes guardar { $most } búsquedas. Elimina una para guardar otra.

## The digest

digest-subject =
    { $count ->
        [one] Una oferta nueva: { $search }
       *[other] { $count } ofertas nuevas: { $search }
    }
digest-intro = Novedades de tu búsqueda guardada ({ $search }):
digest-manage = Gestionar tus búsquedas guardadas
digest-unsubscribe = Darte de baja de esta búsqueda
unsubscribe-title = Darse de baja
unsubscribe-what = Dejarás de recibir correos de la búsqueda que te ha traído aquí. La búsqueda seguirá guardada.
unsubscribe-button = Dejar de recibir estos correos
unsubscribe-done = No recibirás más correos de esta búsqueda: { $search }.
