formats_sources += files(
  'hexmap.c', 'read.c', 'read-items.c', 'read-palette.c', 'read-rows.c', 'read-values.c', 'words.c',
  'write.c', 'write-items.c', 'write-palette.c', 'write-rows.c',
)
format_names += 'hexmap'
