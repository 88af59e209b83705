## What an account stores

account-kept-ban = Si nuestro equipo suspende la cuenta: desde cuándo.
account-kept-link = Por cada enlace que te enviamos para elegir la contraseña: tu dirección, la página a la que ibas, un hash irreversible del enlace y su caducidad. Se borra cuando se usa o caduca.
account-kept-deal = Las ofertas que envías y tus cambios: lo que escribiste y cuándo, una huella de la dirección para detectar duplicados, el motivo de la espera y la decisión del moderador, y si te la hemos enviado por correo. Una oferta publicada nunca muestra quién la envió.
account-kept-vote = Tus votos. Una oferta solo muestra su suma.
account-kept-report = Tus avisos sobre ofertas: el motivo, tu nota, cuándo los enviaste y cuándo los atendió un moderador.
account-kept-search = Tus búsquedas guardadas, con su idioma y sus fechas; las ofertas que ya te hemos enviado, con precio y fecha, para no repetir una oferta al mismo precio; y un hash irreversible de cada enlace de baja.
account-kept-watch = Los productos que sigues: tu precio objetivo, el precio con el que comparamos, el idioma, desde cuándo, si los correos están activados y un hash irreversible de cada enlace de baja. Seguir un producto no envía ninguna petición a la tienda.
account-kept-account = Tu dirección de correo, un hash de tu contraseña (Argon2id), tu rol, tu idioma y cuándo te registraste.
account-kept-login = Por cada sesión, un hash irreversible de su cookie y su caducidad. Una sesión dura { $session-lifetime } y no guarda ni tu dirección IP ni tu navegador.
account-kept-check = Los enlaces que nos pides comprobar: la dirección, la hora, si respondió, su código de estado y adónde llevó. Una comprobación que no dio lugar a una oferta se borra a los { $link-check-record }.

## The notice

privacy-title = Aviso de privacidad
privacy-link = Qué guardamos
privacy-lead = Puedes ver todas las ofertas sin tener cuenta. Aquí te contamos qué guardamos si creas una, quién lo ve y cómo recuperarlo.
privacy-kept-title = Qué guarda una cuenta
privacy-kept-intro = Solo usamos estos datos para que tu cuenta funcione y para moderar el sitio. Si no se indica un plazo, se guardan hasta que elimines la cuenta.
privacy-others-title = Quién más lo ve
privacy-staff = Nuestro equipo ve tu dirección y las ofertas y los avisos que envías. Sus decisiones quedan en un registro.
privacy-shops = La comprobación de un enlace sale de nuestro servidor: la tienda ve la dirección que indicaste, pero no quién la indicó. Las imágenes de las ofertas vienen de las tiendas, que por eso ven tu dirección IP, aunque no en qué página estás.
privacy-mail = Un correo para ti espera en nuestra cola, con tu dirección, hasta que el servidor de correo lo acepta, y durante { $mail-patience } como máximo. Si no se puede entregar, nuestro equipo ve la dirección y el motivo durante { $undelivered-record }.
privacy-cookies = Una cookie mantiene tu sesión y otra recuerda el tema, si eliges uno. No hay herramientas de seguimiento. Para frenar los abusos contamos los intentos por dirección IP, solo en memoria.
privacy-rights-title = Recuperar tus datos
privacy-export = En los ajustes puedes **descargar** tus datos en un solo archivo.
privacy-delete = Allí también puedes **eliminar** la cuenta, al instante. Se quedan las ofertas publicadas y las comprobaciones de enlaces, ya sin vínculo contigo, y el registro de nuestro equipo. Todo lo demás de la lista anterior se borra.
privacy-owners = Qué guardamos de las tiendas y de sus responsables
