cli_sources += files('generate.c')
command_names += ['generate']
