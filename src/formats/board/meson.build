formats_sources += files(
  'json-reader.c',
  'json-writer.c',
  'losses.c',
  'text-output.c',
  'tileset.c',
)
