## The dashboard's frame. Its views are worded on the server, from moderation.ftl

dashboard-needs-script = Sin JavaScript puedes leer esta página, pero los botones no funcionan.
dashboard-working = Un momento…
dashboard-save-first = Los ajustes de abajo han cambiado. Guárdalos o descártalos primero.
dashboard-discard = Descartar los cambios
dashboard-preview = Vista previa
dashboard-new-rows = Filas nuevas: { $count }
dashboard-update-list = Actualizar la lista
dashboard-search = Buscar
dashboard-cancel = Cancelar
dashboard-close = Cerrar el mensaje
dashboard-tick-all = Todas las de esta página
dashboard-ticked = Seleccionadas: { $count }
dashboard-keys = Teclas: J y K para moverte, la letra de un botón para pulsarlo, Ctrl+Intro para confirmar, X para seleccionar, / para buscar.

## The first admin

setup-title = Crea el primer administrador
setup-lead = Este enlace solo sirve una vez. Cada vez que el sitio arranca sin administrador, muestra uno nuevo.
setup-button = Crear la cuenta

## Refusals

action-error-overtaken = No se ha cambiado nada: alguien ya se ha ocupado de esto.
action-error-stale = No se ha cambiado nada. { $changes }
action-error-own-account = Solo otro administrador puede hacer esto con tu cuenta.
action-error-row = No se ha importado nada. Fila { $row } («{ $cell }»): { $field_error }
action-error-which-column = No se ha importado nada. ¿Qué columna tiene las tiendas, «{ $one }» o «{ $other }»? Titúlala «domain», o «url» para las fuentes.
action-error-mail = El correo no se ha enviado: { $reason }
field-error-staff-schedule = El calendario necesita cinco campos cron, por ejemplo 0 6 * * *.
field-error-staff-never_due = El calendario indica una fecha que nunca llega.
field-error-staff-time_zone = La zona horaria debe ser un nombre como Europe/Madrid, o UTC.
field-error-staff-language_tag = El idioma debe ser un código como es o pt-BR.
field-error-staff-country = El país debe ser un código de dos letras, como ES.
field-error-staff-selector = No es un selector CSS que podamos usar.
field-error-staff-known_source = Otra fuente ya tiene esta dirección.
field-error-staff-unknown_deal = Ninguna oferta leída de una fuente tiene este número. La oferta de un miembro no se puede fusionar.
field-error-staff-same_deal = Es esta misma oferta, o ya se fusionó con ella.
field-error-staff-other_shop = Esa oferta no se leyó de esta tienda.
field-error-staff-file_too_large = El límite es de 10 MB. La línea de comandos admite archivos mayores.
field-error-staff-file_changed = El archivo ha cambiado o se ha movido. Elígelo de nuevo.
field-error-staff-too_many_rows = El límite es de 50.000 filas. Divide el archivo.
field-error-staff-not_text = Es un libro de hojas de cálculo u otro archivo binario. Guárdalo como CSV.
field-error-staff-endless_row = Abre unas comillas que nunca se cierran, o supera 1 MB.
field-error-staff-undecodable = Tiene bytes que no son texto en la codificación del archivo. Guarda el archivo como «CSV UTF-8».
field-error-staff-no_rows = No hay nada que importar. Elige un archivo o pega una lista.
field-error-staff-extra_cells = Esta celda no tiene encabezado. Añade una fila de encabezado o pon entre comillas las direcciones que lleven coma.
field-error-staff-several_domains = La fila tiene un segundo dominio entre otras celdas. Titula «dominio» la columna correcta.
field-error-staff-section = Esa sección no se puede excluir: contiene la dirección de la fuente, o ya hay demasiadas excluidas.
field-error-staff-feed_too_large = El archivo supera los 4 GB. Comprímelo con gzip.
field-error-staff-invalid_feed = Se ha rechazado el archivo. No se ha cargado nada ni ha terminado ninguna oferta.
field-error-staff-upload_broken = La subida se ha interrumpido. Envía el archivo de nuevo.
field-error-staff-load_under_way = Se está cargando otro archivo en esta fuente.
field-error-staff-not_approved = Aprueba primero la fuente. Hasta entonces un archivo solo se puede comprobar.
field-error-staff-barred_shop = La tienda del archivo está en la lista de exclusión o sus ofertas se han retirado.
field-error-staff-still_listed = El dominio está en la lista de exclusión. Quita antes esa entrada, indicando el motivo.
