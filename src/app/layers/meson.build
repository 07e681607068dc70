app_sources += files('layers-panel.c')
