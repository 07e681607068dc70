app_sources += files(
  'cost-row.c', 'fields.c', 'movement-page.c', 'palette-dialog.c', 'palette-edit.c', 'replace-dialog.c',
  'type-form.c', 'type-list.c',
)
