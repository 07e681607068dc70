# build-aux/update-po keeps POTFILES, the template and the translations in step with the source.
catalogs = i18n.gettext('hexwright', preset: 'glib')[0]
