tests += {
  'art': {'sources': files('test-art.c'), 'deps': [render_dep]},
  'samples': {'sources': files('test-samples.c') + sample_resources, 'deps': [formats_dep]},
}
