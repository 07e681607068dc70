analysis_sources += files(
  'check.c', 'code.c', 'fit.c', 'judge.c', 'marks.c', 'search.c', 'sentences.c', 'theory.c',
  'table/columns.c', 'table/heading.c', 'table/literal.c', 'table/name.c', 'table/naming.c',
  'table/read-json.c', 'table/read-rows.c', 'table/read.c', 'table/record.c', 'table/settle.c',
  'table/rows-guess.c', 'table/rows-header.c', 'table/rows-survey.c', 'table/table.c',
)
