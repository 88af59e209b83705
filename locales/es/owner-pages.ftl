## How a request stands

request-status-press-title = Revisa tu correo
request-status-press-what = Ábrelo y pulsa el botón para detener nuestras peticiones a **{ $domain }**.
request-status-note-link-what = Ábrelo y pulsa el botón para confirmar que la nota sobre **{ $domain }** es tuya.
request-status-record-what = Muestra lo que guardamos de **{ $domain }** y nuestras peticiones, y no detiene nada.
request-status-inquiry-what = Ábrelo y pulsa el botón para confirmar que la solicitud sobre **{ $domain }** es tuya. Solo entonces la verá nuestro equipo.
request-status-link-next = El enlace es válido durante { $lifetime }. Si el correo no llega, mira en la carpeta de spam o escribe a { $contact }.
request-status-undeliverable-title = El enlace no te ha llegado
request-status-undeliverable-next = Comprueba la dirección y vuelve a enviar el formulario, o escribe a { $contact }.
request-status-undeliverable-person = Mientras tanto, una persona revisará esta solicitud para **{ $domain }**. Guarda la dirección de esta página para ver el resultado.
request-status-expired-title = El enlace ha caducado
request-status-expired-what = El enlace para **{ $domain }** era válido durante { $lifetime }.
request-status-expired-next = Vuelve a enviar el formulario y recibirás otro.
request-status-person-title = Decidirá una persona
request-status-person-what = Hemos recibido tu solicitud para **{ $domain }**. Un enlace a tu dirección no puede acreditar el dominio, así que la revisará alguien del equipo.
request-status-person-next = Enviaremos la decisión a **{ $email }**. Guarda la dirección de esta página para seguir la solicitud.
request-status-note-title = Una persona leerá tu nota
request-status-note-what = Hemos recibido tu nota sobre **{ $domain }**.
request-status-note-next = Si hay respuesta, llegará a **{ $email }**.
request-status-listed-title = Nuestras peticiones se han detenido
request-status-partial-title = Nuestras peticiones a { $entry } se han detenido
request-status-listed-next = Para anular la exclusión, escribe a { $contact }.
request-status-declined-title = La solicitud se ha rechazado
request-status-declined-what = Una persona ha revisado la solicitud para **{ $domain }** y no ha añadido el dominio a la lista.
request-status-declined-next = Puedes volver a pedirlo desde una dirección del dominio, lo que no requiere la aprobación de nadie, o escribir a { $contact }.
request-status-lifted-title = El dominio ya no está en la lista
request-status-lifted-what = **{ $domain }** estaba en la lista de exclusión; después nuestro equipo lo retiró.
request-status-lifted-next = Para volver a detener nuestras peticiones, envía otra solicitud. Para conocer el motivo, escribe a { $contact }.
request-status-ask-again = Volver al formulario
request-status-stop-parent = Detener también las peticiones a { $domain }
state-stopped = No enviamos nada a este dominio ni a sus subdominios.
state-covered = Esa entrada incluye { $domain }, así que no enviamos nada a este dominio ni a sus subdominios.
state-parent-unlisted = **{ $parent } no está en la lista.** Nuestras peticiones a ese dominio pueden continuar, igual que las dirigidas a sus otros subdominios no excluidos.
state-unlisted = Por ahora { $domain } no está en la lista de exclusión, así que nuestras peticiones pueden continuar.
state-deals-taken-down = Las ofertas de { $domain } se han retirado y no publicamos otras nuevas.
state-deals-shown =
    { $count ->
        [one] Nuestro sitio muestra una oferta de { $domain }.
       *[other] Nuestro sitio muestra { $deals } ofertas de { $domain }.
    } La lista de exclusión no retira ninguna; para eso, escribe a { $contact }.
state-deals-none = No mostramos ninguna oferta vigente de { $domain }. Para retirar las páginas de ofertas pasadas, si las hay, escribe a { $contact }.
state-deals-note-waits = Ofertas vigentes de { $domain } en nuestro sitio: { $deals }. La lista de exclusión no retira ninguna. **La nota está a la espera de nuestro equipo.** Si pide retirar ofertas, no hace falta que vuelvas a escribir.
state-link-queued = Estamos enviando un enlace a **{ $email }**.
state-link-sent = Hemos enviado un enlace a **{ $email }**.
state-link-delayed = Nuestro correo a **{ $email }** va con retraso. Tu solicitud está guardada y seguimos intentando enviar el enlace.
state-reply-delayed = Nuestro correo al respecto a **{ $email }** va con retraso y seguimos intentando enviarlo.
state-mail-bounced = No se ha podido entregar nuestro correo: la dirección **{ $email }** ha sido rechazada.
state-mail-given-up = No se ha podido entregar nuestro correo a **{ $email }** y hemos dejado de intentarlo.
txt-title = Demuestra que el dominio es tuyo
txt-how = Es opcional. Si puedes editar el DNS del dominio, añade este registro. La persona que decida verá que está publicado.
txt-type = Tipo
txt-name = Nombre
txt-value = Valor
txt-tip = Muchos paneles añaden el dominio al nombre por su cuenta; en ese caso, no lo escribas. Puedes borrar el registro cuando recibas nuestra respuesta.

## The page with one button

confirm-title = ¿Detener las peticiones a { $domain }?
confirm-what = Al pulsar el botón, **{ $domain }** y todos sus subdominios entran en nuestra lista de exclusión. Surte efecto desde la siguiente petición.
confirm-choice-what = Al pulsar el botón, el dominio que elijas aquí y todos sus subdominios entran en nuestra lista de exclusión. Surte efecto desde la siguiente petición.
confirm-scope = ¿Qué peticiones quieres detener?
confirm-note-title = ¿Es tuya esta nota sobre { $domain }?
confirm-own-title = ¿Confirmar tu solicitud para { $domain }?
confirm-listed-what = Nuestras peticiones a **{ $domain }** ya se han detenido. Al pulsar el botón confirmas que esta solicitud es tuya.
confirm-note = La solicitud incluía esta nota. Nuestro equipo la leerá como tuya:
confirm-disown = Yo no he escrito esta nota
confirm-button = Detener las peticiones
confirm-listed-button = Confirmar

## The record of our requests

record-ask-title = Mira qué guardamos de tu tienda
record-ask-lead = Te enviamos por correo un enlace a las fuentes, los productos y las ofertas de tu tienda y a todas las peticiones que hemos hecho a tu dominio en los últimos { $period }. No necesitas cuenta y el dominio no entra en la lista de exclusión.
record-ask-email-hint = Debe ser de ese dominio o del dominio superior.
record-ask-button = Enviarme el enlace
record-ask-kept = Qué guardamos cuando envías este formulario
record-page-title = Qué guardamos de { $domain }
record-requests = Nuestras peticiones
record-lead = Todas las peticiones de los últimos { $period }, subdominios incluidos, empezando por la más reciente. Una petición con nuestro nombre que no figure aquí no procede de este sitio. No guardamos la consulta (query) de los enlaces comprobados: en su lugar aparece «?…».
record-empty = En ese periodo no hemos enviado ninguna petición a este dominio.
record-time = Hora
record-address = Dirección
record-reason = Motivo
record-outcome = Resultado
record-older = Peticiones anteriores
record-newest = Peticiones más recientes
record-csv = Descargar todo en CSV
record-stop = Detener nuestras peticiones a este dominio
request-reason-source = Lectura programada
request-reason-by_hand = Lectura iniciada por el equipo
request-reason-robots = Consulta de robots.txt
request-reason-link_check = Comprobación de un enlace
request-outcome-answered = Estado { $status }
request-outcome-timed_out = Tiempo agotado
request-outcome-network_error = Conexión fallida
request-outcome-unknown = Desconocido
