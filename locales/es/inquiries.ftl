## A shop proposes a source

join-title = Propón tu tienda
join-description = Haz que dealsforme lea el catálogo o el feed de productos de tu tienda.
join-lead = Si conocemos tus precios antes de que los rebajes, podemos mostrar que tus rebajas son reales. No cuesta nada y puedes detenernos cuando quieras. Enviar el formulario no causa peticiones a tu tienda: antes decide nuestro equipo.
join-url = Dirección de tu tienda o feed
join-url-hint = La página de inicio propone todo tu catálogo. Cualquier otra dirección propone ese feed o listado.
join-note = Nota (opcional)
join-note-hint = Por ejemplo, qué secciones excluir, o que prefieres enviar un archivo. Hasta { $most } caracteres.
join-email-hint = Una dirección del dominio de la tienda recibe un enlace de confirmación. Con cualquier otra, el equipo ve la propuesta como no acreditada.
join-button = Enviar la propuesta
join-confirm-title = ¿Proponer { $domain }?
join-confirm-what = Al pulsar el botón envías esta propuesta a nuestro equipo en nombre de **{ $domain }**.
join-received-title = Hemos recibido tu propuesta para { $domain }
join-received-what = Nuestro equipo la estudiará y puede leer algunas páginas a mano para ver cómo salen. Te enviaremos la decisión por correo.
join-accepted-title = Tu propuesta para { $domain } ha sido aceptada
join-accepted-what = Nuestro equipo la ha aprobado como fuente. Para decir que una rebaja es real, antes debemos haber visto el precio anterior durante unas semanas.
join-declined-title = Tu propuesta para { $domain } ha sido rechazada
join-declined-what = Una persona ha estudiado la propuesta y no la ha aceptado.
join-while-listed = **{ $entry }** está en la lista de exclusión, y una propuesta no cambia eso. No leemos nada allí salvo que nuestro equipo quite la entrada.

## A shop asks for a correction

correct-title = Pide una corrección
correct-description = Una tienda puede pedir a dealsforme que corrija un precio o un veredicto.
correct-lead = Si mostramos un precio o un veredicto erróneo de tu tienda, dínoslo. Una persona compara tus palabras con lo que leímos, corrige lo que se leyó mal y te responde.
correct-url = Dirección de la oferta o del producto
correct-url-hint = Su página en este sitio, o la página del producto en tu tienda.
correct-note = ¿Qué está mal?
correct-note-hint = Indica el precio, las fechas y cuál era el dato correcto. El texto no se publica. Hasta { $most } caracteres.
correct-email-hint = Una dirección del dominio de la tienda recibe un enlace de confirmación. Con cualquier otra, el equipo ve la solicitud como no acreditada.
correct-button = Enviar la solicitud
correct-confirm-title = ¿Pedir esta corrección?
correct-confirm-what = Al pulsar el botón envías esta solicitud a nuestro equipo en nombre de **{ $domain }**. Si se refiere a una oferta, esta indicará entonces que la tienda ha pedido una revisión.
correct-received-title = Hemos recibido tu solicitud de corrección
correct-received-what = Una persona la comparará con los precios que leímos en **{ $domain }** y te responderá por correo.
correct-is-public = Si se refiere a una oferta, hasta entonces esta indica que la tienda ha pedido una revisión.
correct-accepted-title = Hemos hecho una corrección para { $domain }
correct-accepted-what = Una persona ha estudiado tu solicitud y ha cambiado lo que mostramos.
correct-declined-title = Hemos mantenido los precios que leímos en { $domain }
correct-declined-what = Una persona ha comparado tu solicitud con lo que leímos y no ha cambiado nada.

## On a deal's page

review-open = La tienda pidió una revisión de esta oferta el { $asked }. La estamos estudiando.
review-corrected = A petición de la tienda revisamos esta oferta y la corregimos el { $decided }.
review-kept = A petición de la tienda revisamos esta oferta y mantuvimos sus precios el { $decided }.
review-ask = ¿Es tu tienda? Pide una corrección

## Anybody reports illegal content

notice-title = Notifica contenido ilícito
notice-description = Avísanos de contenido de este sitio que consideres ilícito. No necesitas cuenta.
notice-url = Dirección del contenido
notice-url-hint = La página exacta de este sitio. Si hay más, indícalas en la explicación.
notice-note = ¿Por qué es ilícito?
notice-note-hint = Indica a qué parte te refieres y, si puedes, qué ley o derecho vulnera. Hasta { $most } caracteres.
notice-about-abuse = Se trata de abuso o explotación sexual de menores. En ese caso puedo dejar vacíos mi nombre y mi dirección.
notice-name = Tu nombre o el de tu organización
notice-email-hint = Ahí te confirmamos la recepción y te enviamos la decisión.
notice-good-faith = Creo de buena fe que lo que declaro aquí es exacto y completo.
notice-button = Enviar la notificación
notice-for-shops = ¿Un precio erróneo de tu tienda? Pide una corrección
notice-received-title = Hemos recibido tu notificación
notice-received-what = Una persona examinará el contenido notificado como ilícito y decidirá. Ningún programa decide en su lugar.
notice-accepted-title = Hemos actuado tras tu notificación
notice-accepted-what = Una persona ha examinado el contenido y lo ha retirado o modificado. No se han usado medios automatizados.
notice-declined-title = No hemos estimado tu notificación
notice-declined-what = Una persona ha examinado el contenido y no lo ha considerado ilícito. No se han usado medios automatizados.
notice-redress = Para impugnar la decisión, escribe a { $contact } y una persona la revisará. También puedes acudir a los tribunales o reclamar ante el coordinador de servicios digitales de tu país.

## For several of those

inquiry-unproved = Tu dirección no acredita **{ $domain }**, así que el equipo no puede tomarla como palabra de la tienda. Puedes volver a enviarla desde una dirección del dominio o añadir el registro de abajo.
inquiry-object = Si no estás de acuerdo o queda algo pendiente, escribe a { $contact }.
inquiry-not-yours = Si estas no son tus palabras, cierra la página y no pasará nada.
field-error-no_deal_here = No conocemos ninguna oferta ni producto en esta dirección. Abre su página en este sitio y copia esa dirección.
field-error-not_our_page = Esta no es una página de este sitio. Solo podemos actuar sobre lo que mostramos nosotros.
field-error-no_content = Pega una página o un feed, o elige un archivo que no esté vacío.
field-error-unticked = Marca esta casilla para continuar.

## The preview of a page

preview-title = Mira cómo leeríamos una página
preview-lead = Pega o sube una página o un feed de productos y mira qué encuentra en él el código de nuestro rastreador, y por qué. No se descarga ni se guarda nada.
preview-url = La dirección de la que procede
preview-url-hint = La necesitamos para completar los enlaces y no la pedimos.
preview-content = El código de la página o el texto del feed
preview-file = O un archivo
preview-limits = HTML, XML, JSON o CSV, también en .gz, de hasta { $most }. Como el rastreador, leemos los primeros { $read }. Hasta { $rate } pruebas por minuto.
preview-button = Mostrar qué leeríais
preview-done = Esto es lo que leeríamos. No hemos guardado nada.

## The operator's pages, for search engines

imprint-description = Quién gestiona este sitio y cómo contactar.
terms-description = Las normas para los miembros y cómo moderamos y ordenamos las ofertas.
privacy-description = Qué guardamos de las personas, con qué base jurídica, y tus derechos.
