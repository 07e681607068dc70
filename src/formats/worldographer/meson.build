formats_sources += files('items.c', 'names.c', 'shapes.c', 'tiles.c', 'worldographer.c')
format_names += 'worldographer'
