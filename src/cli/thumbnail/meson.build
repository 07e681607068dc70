cli_sources += files('thumbnail.c')
command_names += ['thumbnail']
