# What several formats share.
formats_sources += files(
  'json-reader.c', 'json-writer.c', 'losses.c', 'screen-picture.c', 'text-output.c', 'tileset.c', 'walk.c',
)
