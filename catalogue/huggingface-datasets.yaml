id: huggingface-datasets
name: Hugging Face Datasets
reference: https://huggingface.co/docs/datasets
packages:
  python: [datasets]
rules:
  - { is: input, match: load_dataset, from: dataset }
  - { is: read, match: load_dataset, medium: file, key: data_files, when: data_files }
  - { is: read, match: [load_from_disk, Dataset.from_json], medium: file, key: 0 }
  - { is: write, match: [save_to_disk, to_json], medium: file, key: 0, value: this }
  - { is: pass, match: [Dataset.from_list, Dataset.from_dict], value: 0 }
