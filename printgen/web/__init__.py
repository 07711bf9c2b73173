"""The page in the browser: a thin front over Edition and the pipeline."""
