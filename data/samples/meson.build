sample_resources = []
