formats_sources += files('drawing.c', 'page-art.c', 'pages.c', 'pdf.c', 'svg.c')
format_names += ['svg', 'pdf']
