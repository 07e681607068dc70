formats_sources += files('foundry.c')
format_names += 'foundry'
