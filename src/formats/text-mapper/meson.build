formats_sources += files('read.c', 'read-hex.c', 'syntax.c', 'text-mapper.c', 'words.c', 'write.c')
format_names += 'text_mapper'
