schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0/schemas')
schema_resources = gnome.compile_resources('schema-resources', 'schema.gresource.xml',
  dependencies: gnome.compile_schemas(depend_files: schema),
  c_name: 'hw_schema',
)

datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_files = [
  i18n.merge_file(input: app_id + '.desktop.in', output: app_id + '.desktop',
    type: 'desktop', po_dir: po_dir, install: true, install_dir: datadir / 'applications',
  ),
  i18n.merge_file(input: app_id + '.metainfo.xml.in', output: app_id + '.metainfo.xml',
    po_dir: po_dir, install: true, install_dir: datadir / 'metainfo',
  ),
  i18n.merge_file(input: app_id + '.mime.xml.in', output: app_id + '.xml',
    po_dir: po_dir, install: true, install_dir: datadir / 'mime/packages',
  ),
]
configure_file(input: app_id + '.thumbnailer.in', output: app_id + '.thumbnailer',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: datadir / 'thumbnailers',
)
install_data('hexwright.bash', 'hexwright-cli.bash',
  rename: ['hexwright', 'hexwright-cli'],
  install_dir: datadir / 'bash-completion/completions',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
