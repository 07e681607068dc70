formats_sources += files(
  'file-lock.c', 'file-stream.c', 'format.c', 'options.c', 'pending-file.c', 'source.c', 'target.c',
)
