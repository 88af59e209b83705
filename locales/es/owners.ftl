## The form that stops our requests

stop-domain = Dominio de tu tienda
stop-domain-hint = Incluye los subdominios. Puedes pegar la dirección de cualquier página.
stop-scope = Si empieza por www., aplicar a todo el dominio
scope-whole = Todo { $domain }
scope-typed = Solo { $domain }
stop-email = Tu dirección de correo
stop-email-hint = A una dirección de ese dominio le enviamos un enlace. Con cualquier otra, decide una persona.
stop-note = Nota (opcional)
stop-note-hint = La lee una persona. Indica aquí si también hay que retirar las ofertas ya publicadas. Hasta { $most } caracteres.
stop-button = Detener las peticiones a mi tienda
stop-already-listed = No le enviamos ninguna petición, así que no tienes que hacer nada más. Si quieres decirnos algo, añade una nota y envía el formulario.

## What will happen, said before sending

forecast-domain = Se aplica a **{ $domain }** y a todos sus subdominios.
forecast-www = No se aplica a { $wider } ni a sus otros subdominios.
forecast-link = **Recibirás un enlace por correo.** Tu dirección acredita el dominio.
forecast-provider = **Decidirá una persona.** Cualquiera puede tener una dirección en este proveedor de correo, así que no acredita nada.
forecast-other-domain = **Decidirá una persona.** Tu dirección no es de este dominio ni del dominio superior.
forecast-note-link = **Recibirás un enlace por correo,** para confirmar que la nota es tuya.
forecast-note-person = **Una persona leerá tu nota.**

## How a request stands

standing-press-title = Revisa tu correo
standing-press-what = Ábrelo y pulsa el botón para detener nuestras peticiones a **{ $domain }**.
standing-note-link-what = Ábrelo y pulsa el botón para confirmar que la nota sobre **{ $domain }** es tuya.
standing-record-what = Muestra nuestras peticiones a **{ $domain }** y no detiene nada.
standing-link-next = El enlace es válido durante { $lifetime }. Si el correo no llega, mira en la carpeta de spam o escribe a { $contact }.
standing-undeliverable-title = El enlace no te ha llegado
standing-undeliverable-next = Comprueba la dirección y vuelve a enviar el formulario, o escribe a { $contact }.
standing-undeliverable-person = Mientras tanto, una persona revisará esta solicitud para **{ $domain }**. Guarda la dirección de esta página para ver el resultado.
standing-expired-title = El enlace ha caducado
standing-expired-what = El enlace para **{ $domain }** era válido durante { $lifetime }.
standing-expired-next = Vuelve a enviar el formulario y recibirás otro.
standing-person-title = Decidirá una persona
standing-person-what = Hemos recibido tu solicitud para **{ $domain }**. Un enlace a tu dirección no puede acreditar el dominio, así que la revisará alguien del equipo.
standing-person-next = Enviaremos la decisión a **{ $email }**. Guarda la dirección de esta página para seguir la solicitud.
standing-note-title = Una persona leerá tu nota
standing-note-what = Hemos recibido tu nota sobre **{ $domain }**.
standing-note-next = Si hay respuesta, llegará a **{ $email }**.
standing-listed-title = Nuestras peticiones se han detenido
standing-partial-title = Nuestras peticiones a { $entry } se han detenido
standing-listed-next = Para anular la exclusión, escribe a { $contact }.
standing-declined-title = La solicitud se ha rechazado
standing-declined-what = Una persona ha revisado la solicitud para **{ $domain }** y no ha añadido el dominio a la lista.
standing-declined-next = Puedes volver a pedirlo desde una dirección del dominio, lo que no requiere la aprobación de nadie, o escribir a { $contact }.
standing-lifted-title = El dominio ya no está en la lista
standing-lifted-what = **{ $domain }** estaba en la lista de exclusión; después nuestro equipo lo retiró.
standing-lifted-next = Para volver a detener nuestras peticiones, envía otra solicitud. Para conocer el motivo, escribe a { $contact }.
standing-ask-again = Volver al formulario
standing-stop-parent = Detener también las peticiones a { $domain }
state-listed = **{ $entry }** está en la lista de exclusión desde el { $since }.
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

record-ask-title = Mira qué hemos enviado a tu tienda
record-ask-lead = Te enviamos por correo un enlace a todas las peticiones que hemos hecho a tu dominio en los últimos { $period }. No necesitas cuenta y el dominio no entra en la lista de exclusión.
record-ask-email-hint = Debe ser de ese dominio o del dominio superior.
record-ask-button = Enviarme el enlace
record-ask-kept = Qué guardamos cuando envías este formulario
record-page-title = Nuestras peticiones a { $domain }
record-lead = Todas las peticiones de los últimos { $period }, subdominios incluidos, empezando por la más reciente. Una petición con nuestro nombre que no figure aquí no procede de este sitio. No guardamos la consulta (query) de los enlaces comprobados: en su lugar aparece «?…».
record-empty = En ese periodo no hemos enviado ninguna petición a este dominio.
record-time = Fecha y hora (UTC)
record-address = Dirección
record-reason = Motivo
record-outcome = Resultado
record-older = Peticiones anteriores
record-csv = Descargar todo en CSV
record-stop = Detener estas peticiones
request-reason-source = Lectura programada
request-reason-by_hand = Lectura iniciada por el equipo
request-reason-robots = Consulta de robots.txt
request-reason-link_check = Comprobación de un enlace
request-outcome-answered = Estado { $status }
request-outcome-timed_out = Tiempo agotado
request-outcome-network_error = Conexión fallida
request-outcome-unknown = Desconocido

## The robots.txt tester

tester-file = Tu robots.txt
tester-file-hint = Pega el texto del archivo.
tester-address = Dirección que quieres probar
tester-address-hint = Una dirección completa o una ruta como /rebajas.
tester-button = Probar
tester-allowed = Podemos leer esta dirección.
tester-disallowed = No leeríamos esta dirección.
tester-listed = { $domain } está en la lista de exclusión, así que no pedimos nada allí, diga lo que diga robots.txt.
tester-not-listed = { $domain } no está en la lista de exclusión.
tester-path = Ruta examinada
tester-group = Grupo que se aplica
tester-no-group = Ninguno, así que no hay reglas para nosotros
tester-delay = Intervalo entre peticiones
tester-delay-yours = Al menos { $seconds } s, como pide tu Crawl-delay
tester-delay-ours = Al menos { $seconds } s, nuestro mínimo
tester-delay-too-long = El Crawl-delay supera { $longest }, así que no leeríamos este host en absoluto
