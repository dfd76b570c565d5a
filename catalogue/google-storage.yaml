id: google-storage
name: Google Cloud Storage
reference: https://cloud.google.com/python/docs/reference/storage/latest
packages:
  python: [google.cloud, google.cloud.storage]
rules:
  - { is: handle, match: blob, key: 0 }
  - { is: write, match: blob.upload_from_string, medium: file, key: this, value: [0, data] }
  - is: read
    match: [blob.download_as_text, blob.download_as_bytes, blob.download_as_string]
    medium: file
    key: this
