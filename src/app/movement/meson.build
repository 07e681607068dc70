app_sources += files(
  'answer.c', 'answer-marks.c', 'movement-panel.c', 'patch.c', 'question-form.c',
)
