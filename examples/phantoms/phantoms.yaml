# Drawn phantoms, not scans. They show the format, and say nothing of a model's skill in radiology.
name: DRAWN-PHANTOMS
prompt_file: prompt.txt
dataset_file: phantoms.csv
image_columns: [image]
max_tokens: 200
metrics:
  - name: field_match
    fields: [diagnosis, subtype, modality, sequence, plane]
