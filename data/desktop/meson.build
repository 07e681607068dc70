schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0/schemas')
schema_resources = gnome.compile_resources('schema-resources', 'schema.gresource.xml',
  dependencies: gnome.compile_schemas(depend_files: schema),
  c_name: 'hw_schema',
)
