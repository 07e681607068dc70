edit_sources += files('climate.c', 'drainage.c', 'generate.c', 'noise.c', 'relief.c', 'rivers.c')
