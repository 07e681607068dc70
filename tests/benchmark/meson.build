# The part of build-aux/benchmark that must run inside the program. It is no test.
executable('benchmark-probe',
  'frames.c', 'jobs.c', 'main.c', 'maps.c', 'meter.c', 'strokes.c', 'tmx.c', 'view.c',
  dependencies: app_dep,
  build_by_default: get_option('tests'),
)
