formats_sources += files('terrain-words.c')
