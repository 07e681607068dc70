formats_sources += files(
  'build.c', 'cells.c', 'document.c', 'fields.c', 'numbering.c', 'objects.c', 'output.c',
  'pictures.c', 'read-tmj.c', 'read-tmx.c', 'tiled.c', 'types.c', 'write.c', 'write-objects.c',
)
format_names += ['tmx', 'tmj']
