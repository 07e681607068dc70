formats_sources += files('build-file.c', 'grid.c', 'vassal.c', 'zip.c')
format_names += 'vassal'
