app_sources += files('export-dialog.c', 'memory.c', 'option-form.c', 'preview.c', 'print-operation.c')
