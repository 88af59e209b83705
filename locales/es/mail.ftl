## Every mail

mail-signature = dealsforme está gestionado por { $operator }. Puedes escribir a una persona en { $contact }.
mail-privacy = Puedes oponerte al uso de tus datos. Cómo hacerlo, y qué guardamos: { $privacy }

## Links

mail-stop-link-subject = Confirma: detener las peticiones a { $domain }
mail-stop-link-why = Alguien ha indicado esta dirección y nos ha pedido que dejemos de enviar peticiones a { $domain } y a sus subdominios. Para confirmarlo, abre el enlace y pulsa el botón de la página.
mail-stop-link-button = Abrir la página de confirmación
mail-stop-link-terms = El enlace se puede usar una sola vez, en un plazo de { $lifetime }. Si no lo has pedido tú, ignora este correo y no cambiará nada.
mail-note-link-subject = Confirma tu nota sobre { $domain }
mail-note-link-why = Alguien ha indicado esta dirección y nos ha enviado una nota sobre { $domain }. Para leerla y decir si es tuya, abre el enlace.
mail-record-link-subject = Qué guardamos de { $domain }
mail-record-link-why = Alguien ha indicado esta dirección y ha pedido ver qué guardamos de { $domain }, con las peticiones que nuestro rastreador le ha enviado en los últimos { $period }.
mail-record-link-button = Ver qué guardamos
mail-record-link-terms = El enlace es válido durante { $lifetime } y no cambia nada. Si no lo has pedido tú, ignora este correo.
join-link-title = Confirma tu propuesta para { $domain }
join-link-what = Alguien ha indicado esta dirección y nos ha propuesto leer los precios de { $domain }. Para ver la propuesta y confirmarla, abre el enlace.
correct-link-title = Confirma tu solicitud de corrección para { $domain }
correct-link-what = Alguien ha indicado esta dirección y nos ha pedido corregir un precio o un veredicto de { $domain }. Para leer la solicitud y confirmarla, abre el enlace.

## Outcomes

mail-listed-subject = { $domain } está en nuestra lista de exclusión
mail-listed-what = A partir de ahora no enviamos ninguna petición a { $domain } ni a sus subdominios: ni lecturas programadas, ni comprobaciones de enlaces, ni peticiones de robots.txt.
mail-declined-subject = Tu solicitud sobre { $domain } se ha rechazado
mail-declined-what = Una persona ha revisado tu solicitud de detener nuestro rastreador para { $domain } y no ha añadido el dominio a la lista de exclusión.
mail-declined-next = Si el dominio es tuyo, vuelve a pedirlo desde una dirección de ese dominio o publica el registro DNS que te mostramos tras el formulario. También puedes responder a este correo.
mail-request-subject = Sobre tu solicitud para { $domain }
mail-unchanged-what = Una persona ha revisado tu solicitud para { $domain } y no ha cambiado nada a raíz de ella.
mail-answered-subject = Sobre tu nota acerca de { $domain }
mail-answered-what = Hemos leído la nota que acompañaba a la solicitud para { $domain }. Esta es nuestra respuesta:
mail-answered-next = Si queda algo pendiente, responde a este correo.
mail-inquiry-number = Número de referencia: { $number }
mail-deal-not-shown = La oferta ya no aparece en nuestro sitio.

## For staff

mail-waiting-subject = Hay solicitudes esperando respuesta
mail-waiting-what =
    { $count ->
        [one] Una solicitud espera a una persona.
       *[other] { $count } solicitudes esperan a una persona.
    }
mail-waiting-button = Abrir la cola
mail-sources-subject = Hay fuentes que requieren atención
mail-sources-what = Fuentes que requieren atención: { $count }. Este correo llega una vez al día mientras haya alguna.
mail-sources-button = Verlas todas
mail-test-subject = Correo de prueba de dealsforme
mail-test-what = Un administrador ha pedido este correo. Si lo estás leyendo, el correo del sitio funciona.

## Accounts

mail-signup-subject = Completa tu registro en dealsforme
mail-signup-why = Alguien ha indicado esta dirección para registrarse en dealsforme. La cuenta se creará cuando elijas una contraseña.
mail-known-subject = Ya tienes una cuenta de dealsforme
mail-known-why = Alguien ha indicado esta dirección para registrarse en dealsforme, pero ya tiene una cuenta. Inicia sesión como siempre o, si has olvidado la contraseña, elige una nueva.
mail-reset-subject = Restablece tu contraseña de dealsforme
mail-reset-why = Alguien ha pedido restablecer la contraseña de tu cuenta de dealsforme.
mail-password-button = Elegir una contraseña
mail-password-terms = El enlace se puede usar una sola vez, en un plazo de { $lifetime }. Si no lo has pedido tú, ignora este correo y no cambiará nada.
mail-deal-published-subject = Tu oferta está publicada
mail-deal-accepted-subject = Tu oferta ya está en las listas
mail-deal-refused-subject = Tu oferta ha sido rechazada
mail-deal-waiting-subject = Se ha anulado la decisión sobre tu oferta
mail-deal-expired-subject = Tu oferta se ha marcado como caducada
mail-deal-taken_down-subject = Tu oferta ha sido retirada
mail-deal-replaced-subject = Tu oferta ha sido sustituida por otra
mail-change-accepted-subject = Tu cambio ha sido aceptado
mail-change-refused-subject = Tu cambio ha sido rechazado
mail-change-waiting-subject = Se ha anulado la decisión sobre tu cambio
mail-ban-subject = Tu cuenta de dealsforme ha sido bloqueada
mail-ban-what = Hemos bloqueado tu cuenta. Tus sesiones se han cerrado y no puedes volver a entrar. Este es el motivo:
mail-ban-effects = Tus alertas se detienen. El bloqueo no retira ninguna de tus ofertas; si retiramos alguna, recibirás un correo aparte. Para obtener una copia de tus datos o que los borremos, escribe a { $contact }.
mail-ban-objection = Si crees que el bloqueo es un error, escribe a { $contact } desde esta dirección. Una persona volverá a revisarlo.
mail-ban-lifted-subject = Se ha levantado el bloqueo de tu cuenta de dealsforme
mail-ban-lifted-what = Hemos levantado el bloqueo. Puedes volver a entrar con tu contraseña.
statement-scope = La decisión se aplica en todo el sitio y en todos los países, y no tiene fecha de fin.
statement-ground-terms = Se basa en nuestras condiciones de uso, en lo que dicen sobre la moderación.
statement-ground-false_price = Se basa en la norma de nuestras condiciones que prohíbe los precios que la tienda no cobra y las ofertas que no son un descuento.
statement-ground-spam = Se basa en la norma de nuestras condiciones que prohíbe el spam, la publicidad encubierta y las ofertas que ya tenemos.
statement-ground-abuse = Se basa en la norma de nuestras condiciones que prohíbe votar desde varias cuentas y los avisos o notificaciones falsos a sabiendas.
statement-ground-illegal = Se basa en que consideramos ilícito el contenido, por el motivo indicado arriba. Nuestras condiciones prohíben el contenido ilícito.
statement-trigger-own_initiative = Examinamos el caso por iniciativa propia, no a raíz de una notificación.
statement-trigger-program = Examinamos el caso porque un programa había retenido para un moderador lo que enviaste, no a raíz de una notificación.
statement-trigger-report = Examinamos el caso a petición de un miembro o de una tienda.
statement-trigger-notice = Examinamos el caso a raíz de una notificación de contenido ilícito.
statement-person = La decisión la tomó una persona, no un programa.
statement-replaced = Según nuestras condiciones, un programa elige cuál de dos ofertas del mismo producto se muestra. No has incumplido ninguna norma.
statement-redress = Tienes seis meses para hacerlo y es gratuito. También puedes acudir a los tribunales o reclamar ante el coordinador de servicios digitales de tu país.
statement-terms = Nuestras condiciones: { $terms }

## A watched product

watch-mail-subject = Ahora a { $price }: { $title }
watch-mail-reached = Un producto que sigues ha alcanzado tu precio objetivo de { $target }.
watch-mail-fallen = Ha bajado el precio de un producto que sigues.
watch-mail-unsubscribe = Dejar de recibir correos sobre este producto
