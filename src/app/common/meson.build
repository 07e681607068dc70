app_sources += files('panel.c')
