## What an account stores

account-kept-ban = Si nuestro equipo suspende la cuenta: desde cuándo.
account-kept-link = Por cada enlace que te enviamos para elegir la contraseña: tu dirección, la página a la que ibas, un hash irreversible del enlace y su caducidad. Se borra cuando se usa o caduca.
account-kept-deal = Las ofertas que envías y tus cambios: lo que escribiste y cuándo, una huella de la dirección para detectar duplicados, el motivo de la espera y la decisión del moderador, y si te la hemos enviado por correo. Una oferta publicada nunca muestra quién la envió.
account-kept-vote = Tus votos. Una oferta solo muestra su suma.
account-kept-report = Tus avisos sobre ofertas: el motivo, tu nota, cuándo los enviaste y cuándo los atendió un moderador.
account-kept-search = Tus búsquedas guardadas, con su idioma y sus fechas; las ofertas que ya te hemos enviado, con precio y fecha, para no repetir una oferta al mismo precio; y un hash irreversible de cada enlace de baja.
account-kept-watch = Los productos que sigues: qué talla o color, el país cuyas tiendas cuentan si elegiste uno, tu precio objetivo, el precio con el que comparamos y su fecha, el idioma, desde cuándo, si los correos están activados y un hash irreversible de cada enlace de baja. Seguir un producto no envía ninguna petición a la tienda.
account-kept-account = Tu dirección de correo, un hash de tu contraseña (Argon2id), tu rol, tu idioma y cuándo te registraste.
account-kept-terms = Cuándo aceptaste las condiciones de uso.
account-kept-login = Por cada sesión, un hash irreversible de su cookie y su caducidad. Una sesión dura { $session-lifetime } y no guarda ni tu dirección IP ni tu navegador.
account-kept-check = Los enlaces que nos pides comprobar: la dirección, la hora, si respondió, su código de estado y adónde llevó. Una comprobación que no dio lugar a una oferta se borra a los { $link-check-record }.

## The notice

privacy-lead = Puedes ver todas las ofertas sin tener cuenta. Este aviso explica qué guardamos de las personas, por qué podemos hacerlo, quién lo ve y qué puedes pedirnos según el Reglamento General de Protección de Datos (RGPD).
privacy-controller-title = Quién es el responsable
privacy-controller = El responsable del tratamiento es **{ $controller }**. Para cualquier cuestión de este aviso, escribe a **{ $contact }**.
privacy-bases-title = Fines y bases jurídicas
privacy-basis-visit = **Visita.** Usamos tu dirección IP para enviarte la página y frenar los abusos, y no la guardamos. La base es nuestro interés legítimo en un sitio que funcione y sea seguro (artículo 6.1.f).
privacy-basis-account = **Tu cuenta,** con tus ofertas, tus votos y los avisos que pides. La base es el contrato que celebras con nosotros al aceptar las condiciones (artículo 6.1.b).
privacy-basis-moderation = **Moderación,** con avisos, bloqueos y el registro del equipo. La base es nuestro interés legítimo en un sitio veraz y en poder rendir cuentas de las decisiones (artículo 6.1.f). Comunicarte los motivos de una decisión es una obligación legal según el artículo 17 del Reglamento de Servicios Digitales (artículo 6.1.c).
privacy-basis-owners = **Solicitudes de tiendas.** Guardamos la dirección y las palabras del remitente y un hash con clave de la dirección IP hasta { $owner-request-record } después de cerrarse la solicitud. La base es el interés legítimo, nuestro y de la tienda, en actuar solo para quien la gestiona (artículo 6.1.f).
privacy-basis-notices = **Notificaciones de contenido ilícito.** Guardamos lo mismo, y el nombre del remitente, durante el mismo tiempo. La base es nuestra obligación legal según el artículo 16 del Reglamento de Servicios Digitales (artículo 6.1.c).
privacy-basis-shops = **Los nombres y precios de las tiendas** proceden de sus páginas y feeds públicos y pueden referirse a quien comercia con su propio nombre. La base es el interés legítimo, nuestro y de los compradores, en una información veraz sobre los precios (artículo 6.1.f).
privacy-required = Ninguna ley te obliga a darnos datos, pero sin una dirección de correo no podemos crear una cuenta ni responderte. No elaboramos perfiles y ningún programa toma sobre ti decisiones con efectos jurídicos o similares.
privacy-sources-title = Lo que sabemos por otros
privacy-source-reports = **Un aviso o una notificación** puede decir algo sobre ti o sobre tu oferta. Procede de un miembro, de una tienda o de cualquier otra persona, y se guarda con su cuenta o su petición. Nuestro correo sobre una decisión no dice quién lo envió.
privacy-source-address = **Tu dirección de correo** puede haberla escrito otra persona en uno de nuestros formularios. Solo la usamos para los correos sobre ese formulario y la guardamos como si la hubieras dado tú.
privacy-source-shops = **Si tienes una tienda,** obtenemos su nombre, dominio, productos y precios de sus páginas públicas, de un feed o de nuestros miembros. Los publicamos con nuestros veredictos. La página para dueños de tiendas dice cuánto tiempo los guardamos.
privacy-kept-title = Qué guarda una cuenta
privacy-kept-intro = Solo usamos estos datos para que tu cuenta funcione y para moderar el sitio. Si no se indica un plazo, se guardan hasta que elimines la cuenta.
privacy-others-title = Quién más lo ve
privacy-staff = Nuestro equipo ve tu dirección y las ofertas y los avisos que envías. Sus decisiones quedan en un registro. El registro conserva el motivo y el fundamento de un rechazo o un bloqueo mientras exista el sitio, con el número de la oferta o de la cuenta.
privacy-shops = La comprobación de un enlace sale de nuestro servidor: la tienda ve la dirección que indicaste, pero no quién la indicó. Las imágenes de las ofertas vienen de las tiendas, que por eso ven tu dirección IP, aunque no en qué página estás.
privacy-mail = Un correo para ti espera en nuestra cola, con tu dirección, hasta que el servidor de correo lo acepta, y durante { $mail-patience } como máximo. Si no se puede entregar, nuestro equipo ve la dirección y el motivo durante { $undelivered-record }.
privacy-processors = Los proveedores que alojan el sitio y transportan su correo tratan datos por cuenta nuestra. No vendemos datos y solo los entregamos a una autoridad si la ley lo exige. Pregúntanos quiénes son los proveedores y si algún dato sale del Espacio Económico Europeo.
privacy-cookies = Una cookie mantiene tu sesión y otra recuerda el tema, si eliges uno. No hay herramientas de seguimiento. Para frenar los abusos contamos los intentos por dirección IP, solo en memoria.
privacy-typed = Lo que escribes en un formulario, salvo las contraseñas, se queda en el historial de esa pestaña del navegador, para que no pierdas nada al volver atrás o cambiar de idioma. Si entretanto tienes que iniciar sesión, espera en el almacenamiento del navegador hasta que vuelvas al formulario; pasadas dos horas, tu siguiente visita lo borra.
privacy-rights-title = Tus derechos
privacy-rights = Puedes pedir acceder a tus datos, rectificarlos, suprimirlos o limitar su tratamiento y recibirlos en un formato portable (artículos 15 a 20). Escribe a **{ $contact }**. Es gratuito y respondemos en el plazo de un mes.
privacy-export = En los ajustes puedes **descargar** tus datos en un solo archivo.
privacy-delete = Allí también puedes **eliminar** la cuenta, al instante. Se quedan las ofertas publicadas y las comprobaciones de enlaces, ya sin vínculo contigo, y el registro de nuestro equipo. Todo lo demás de la lista anterior se borra.
privacy-object-title = Tu derecho de oposición
privacy-object = Puedes **oponerte** en cualquier momento, por motivos de tu situación particular, a lo que basamos en un interés legítimo (artículo 21). Escribe a **{ $contact }**. Dejaremos de hacerlo, salvo que acreditemos motivos imperiosos que prevalezcan sobre tus intereses o necesitemos los datos para una reclamación.
privacy-complain = Puedes **reclamar** ante una autoridad de control, en particular donde vives o trabajas (artículo 77). { $authority }
privacy-authority = La que nos supervisa es { $name }.
privacy-owners = Qué guardamos de las tiendas y de sus responsables
