## Saved searches

searches-title = Búsquedas guardadas
searches-lead = Te enviamos las ofertas que empiezan a coincidir o han bajado de verdad: como mucho una vez cada { $period } por búsqueda, nunca dos veces el mismo precio y nunca una que sabemos que no supone ahorro.
searches-empty = Todavía no has guardado ninguna búsqueda. Busca entre las ofertas y elige «Guardar esta búsqueda».
searches-save = Guardar esta búsqueda
searches-log-in = Inicia sesión para guardar la búsqueda
alerts-mails = Correos activados
alerts-silent = Correos desactivados
alerts-stop_mail = Desactivar los correos
alerts-resume_mail = Activar los correos
alerts-delete = Eliminar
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
digest-manage = Gestionar tus alertas
digest-unsubscribe = Darte de baja de esta búsqueda
unsubscribe-title = Darse de baja
unsubscribe-what = Dejarás de recibir correos de la búsqueda que te ha traído aquí. La búsqueda seguirá guardada.
unsubscribe-what-watch = Así dejas de recibir correos sobre el producto que te ha traído aquí.
unsubscribe-button = Dejar de recibir estos correos
unsubscribe-done = No recibirás más correos de esta búsqueda: { $search }.

## Watches

watch-title = Seguir el precio
watch-log-in = Inicia sesión para recibir un correo cuando baje
watch-target = Precio objetivo
watch-target-hint = Déjalo vacío para enterarte de cualquier bajada real.
watch-shops = Dónde
watch-at-shop = En { $shop }
watch-in-country = En cualquier tienda: { $country }
watch-anywhere = En cualquier tienda
watch-only = Solo { $label }
watch-one-variant = Solo cuenta la talla o el color que elegiste.
field-error-zero-target = Ningún precio baja a 0. Escribe un importe mayor, o déjalo vacío para enterarte de cualquier bajada real.
field-error-target-in-other-currency = Escribe solo el importe, en la moneda del precio de este producto. No convertimos nada.
watch-button = Seguir este producto
watch-saved = Estás siguiendo este producto.
watch-until = Te avisamos cuando baje a { $target } o menos.
watch-any-fall = Te avisamos cuando su precio baje de verdad.
watch-met = Ya está en tu precio objetivo o por debajo. Te avisamos cuando baje más, o vuelva a él tras una subida.
watch-silent = Sus correos están desactivados.
watches-title = Productos que sigues
watches-empty = No sigues ningún producto. Puedes empezar en la página de cualquier producto u oferta.
watches-lowest = El más bajo: { $offer }
watches-withdrawn = Un producto que ya no mostramos
watches-done-stop_mail = No recibirás más correos sobre ese producto.
watches-done-resume_mail = Volverás a recibir correos sobre ese producto.
watches-done-delete = Ya no sigues ese producto.
problem-too-many-watches = Puedes seguir { $most } productos. Elimina uno para seguir otro.
